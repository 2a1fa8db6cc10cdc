// Runs the long simulation as a bundle, outside the test runner. It starts thousands of processes, and each forks it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { serverBundle } from "./server-bundle.mjs";
import { root } from "./stamps.mjs";

// As deep as its source, so that it finds the migrations in the same place.
const outdir = join(root, "node_modules/.simulation");

const { absWorkingDir, platform, mainFields, loader, external } = serverBundle;

await build({
  ...{ absWorkingDir, platform, mainFields, loader, outdir },
  entryPoints: ["tests/simulation/main.ts"],
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  define: { "process.env.NODE_ENV": '"production"' },
  external: [...external, "vitest", "@graphql-yoga/render-graphiql"],
  // Bundled CommonJS packages still require Node's built-in modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});

const args = ["--single-threaded-gc", join(outdir, "main.mjs"), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
