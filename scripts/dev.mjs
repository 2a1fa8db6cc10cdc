// Rebuilds the server and the client as they change. The server restarts, and the page reloads.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { context } from "esbuild";
import { build as buildClient } from "vite";
import { serverBundle } from "./server-bundle.mjs";
import { root } from "./stamps.mjs";

const flags = process.argv.slice(2);
let server;

async function restart({ errors }) {
  if (errors.length > 0) return;

  const isFirst = server === undefined;
  await stopServer();
  server = spawn(process.execPath, ["dist/cli.js", "serve", ...flags, ...(isFirst ? [] : ["--no-open"])], {
    cwd: root,
    stdio: "inherit",
  });
}

async function stopServer() {
  if (server?.kill()) await once(server, "exit");
}

// The page is served by the real server, under its real security policy, so it watches for a new build by itself.
const reloadScript = `const read = () => fetch("/").then((response) => response.ok && response.text(), () => false);
const first = await read();
setInterval(async () => { const page = await read(); if (page && page !== first) location.reload(); }, 700);`;

const reloadPlugin = {
  name: "reload",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "reload.js", source: reloadScript });
  },
  transformIndexHtml: () => [{ tag: "script", attrs: { type: "module", src: "/reload.js" } }],
};

await buildClient({
  configFile: join(root, "web/vite.config.ts"),
  logLevel: "warn",
  plugins: [reloadPlugin],
  build: { watch: {}, minify: false, sourcemap: true, emptyOutDir: false },
});

const bundler = await context({
  ...serverBundle,
  plugins: [...serverBundle.plugins, { name: "restart", setup: (build) => build.onEnd(restart) }],
});
await bundler.watch();

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopServer().then(() => process.exit()));
