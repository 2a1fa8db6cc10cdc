import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./stamps.mjs";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** A dependency that takes all of zod would bring its messages in fifty languages into every start. */
const englishZod = {
  name: "english-zod",
  setup(build) {
    build.onLoad({ filter: /\/zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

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
  // Start-up pays for each byte. ES modules shed what is unused, and names stay for the log's stack traces.
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  define: { "process.env.NODE_ENV": '"production"' },
  plugins: [englishZod],
  external: Object.keys(manifest.dependencies),
  loader: { ".md": "text" },
  // Bundled CommonJS packages still require Node's built-in modules.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  logLevel: "warning",
};
