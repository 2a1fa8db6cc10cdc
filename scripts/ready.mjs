// Installs and builds, each only when stale, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from "node:child_process";
import { buildStamp, installStamp, root } from "./stamps.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Wardroom needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(2);
}

if (!installStamp.isCurrent()) {
  run("Installing packages", "npm ci --include=dev --ignore-scripts");
  installStamp.write();
}

if (!buildStamp.isCurrent()) run("Building", "node scripts/build.mjs");

function run(label, command) {
  console.error(`${label}…`);

  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
