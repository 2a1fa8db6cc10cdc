import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./stamps.mjs";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** esbuild options for the bin. npm ignores a dependency's overrides, so all but what ships binaries is bundled. */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: { cli: "cli/main.ts", "parse-worker": "server/checks/parse-worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(manifest.dependencies),
  loader: { ".md": "text" },
  // Bundled CommonJS packages still require Node's built-in modules.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  logLevel: "warning",
};
