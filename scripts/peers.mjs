// Runs Vitest beside programs that others wrote, with a scratch home folder and no network but loopback.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./stamps.mjs";

const LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const VITEST = [process.execPath, "node_modules/vitest/vitest.mjs", "run"];

const canIsolate = run([...LOOPBACK_ONLY, "true"], { stdio: "ignore" }) === 0;
if (!canIsolate) console.error("The peers can reach the network: confining them needs Linux with `unshare` and `ip`.");

const home = mkdtempSync(join(tmpdir(), "wardroom-peers-"));
const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_|_proxy$/i.test(name));
const env = { ...Object.fromEntries(inherited), HOME: home };

process.exitCode = run([...(canIsolate ? LOOPBACK_ONLY : []), ...VITEST, ...process.argv.slice(2)], { env });
rmSync(home, { recursive: true, force: true });

function run([program, ...args], options) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status ?? 1;
}
