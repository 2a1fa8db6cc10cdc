import { execFileSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build as buildServer } from "esbuild";
import { build as buildClient } from "vite";
import { licencesOf } from "./licences.mjs";
import { serverBundle } from "./server-bundle.mjs";
import { buildStamp, root } from "./stamps.mjs";

rmSync(join(root, "dist"), { recursive: true, force: true });

const [server, client] = await Promise.all([
  buildServer({ ...serverBundle, metafile: true }),
  buildClient({ configFile: join(root, "web/vite.config.ts"), logLevel: "warn" }),
]);

const serverFiles = Object.values(server.metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const clientFiles = client.output.flatMap(
  (output) => output.moduleIds ?? output.originalFileNames.map((name) => resolve(root, "web", name)),
);
writeFileSync(join(root, "dist/THIRD-PARTY-LICENCES.txt"), licencesOf([...serverFiles, ...clientFiles]));

chmodSync(join(root, "dist/cli.js"), 0o755);
execFileSync(process.execPath, [join(root, "scripts/code-cache.mjs")], {
  env: {},
  stdio: ["ignore", "ignore", "inherit"],
});
buildStamp.write();
