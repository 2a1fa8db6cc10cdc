import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build as buildServer } from "esbuild";
import { build as buildClient } from "vite";
import { serverBundle } from "./server-bundle.mjs";
import { buildStamp, root } from "./stamps.mjs";

rmSync(join(root, "dist"), { recursive: true, force: true });

await Promise.all([
  buildServer(serverBundle),
  buildClient({ configFile: join(root, "web/vite.config.ts"), logLevel: "warn" }),
]);

chmodSync(join(root, "dist/cli.js"), 0o755);
buildStamp.write();
