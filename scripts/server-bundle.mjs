import { readFileSync, rmSync, writeFileSync } from "node:fs";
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

const GRAPHIQL = "@graphql-yoga/render-graphiql";

/** GraphiQL is twice the size of all the rest, so it has a file of its own. */
const separateGraphiql = {
  name: "separate-graphiql",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${GRAPHIQL}$`) }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./graphiql.cjs", external: true } : undefined,
    );
  },
};

/** esbuild leaves regular expressions as they are, and one wide character doubles the memory that the source takes. */
const asAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Makes the bundle a function, and writes the bin that calls it. */
const bin = {
  name: "bin",
  setup(build) {
    // V8 would take the last bundle's code for this one's, if their lengths agreed.
    // Without that code the build is not whole, so its stamp goes too.
    build.onStart(() => {
      for (const name of ["wardroom.cache", ".stamp"]) rmSync(join(root, "dist", name), { force: true });
    });
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;

      const bundle = join(root, "dist/wardroom.cjs");
      writeFileSync(bundle, `(function (require, __filename) {${asAscii(readFileSync(bundle, "utf8"))}\n})`);
      await build.esbuild.build({
        absWorkingDir: root,
        entryPoints: ["cli/bin.ts"],
        outfile: "dist/cli.js",
        format: "esm",
      });
    });
  },
};

/** esbuild options for the bin. npm ignores a dependency's overrides, so all but what ships binaries is bundled. */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: { wardroom: "cli/main.ts", "parse-worker": "server/checks/parse-worker.ts", graphiql: GRAPHIQL },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  // Only such a script can be given its compiled code, on Node 20. What is imported on demand still runs on demand.
  format: "cjs",
  supported: { "dynamic-import": false },
  platform: "node",
  target: "node20.19",
  // Start-up pays for each byte. ES modules shed what is unused, and names stay for the log's stack traces.
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  define: {
    "process.env.NODE_ENV": '"production"',
    "import.meta.url": "bundleUrl",
    // Yoga only makes sure that this is not its own class, and reading it loads all of Node's fetch.
    "globalThis.Request": "undefined",
  },
  plugins: [englishZod, separateGraphiql, bin],
  external: Object.keys(manifest.dependencies),
  loader: { ".md": "text" },
  banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  logLevel: "warning",
};
