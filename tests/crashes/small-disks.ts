import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { printedLink } from "../support/servers.ts";

const PRIVATE = ["--map-root-user", "--mount"];
const DISK_BYTES = 16 * 2 ** 20;
const BIN = join(import.meta.dirname, "../../dist/cli.js");

const canMount = spawnSync("unshare", [...PRIVATE, "mount", "-t", "tmpfs", "tmpfs", import.meta.dirname]).status === 0;
if (!canMount)
  process.stderr.write("\n*** FULL-DISK TESTS SKIPPED. They need `unshare -rm`, which only Linux has. ***\n\n");

export const diskTest = test.skipIf(!canMount);

/** Mounts a small disk at each folder, in a namespace of their own. Only what is started through this sees them. */
export async function smallDisks(folders: string[]) {
  const script = `for f; do mkdir -p "$f" && mount -t tmpfs -o size=${DISK_BYTES} tmpfs "$f" || exit; done; echo; read -r end`;
  const holder = execa("unshare", [...PRIVATE, "sh", "-c", script, "sh", ...folders], { reject: false });
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, "data");

  const enter = ["--target", String(holder.pid), "--user", "--mount", "--preserve-credentials"];
  const reach = (path: string) => `/proc/${holder.pid}/root${path}`;

  function wardroom(args: string[], env = {}) {
    const child = execa("nsenter", [...enter, process.execPath, BIN, ...args], {
      env: { PATH: process.env.PATH, HOME: process.env.HOME, WARDROOM_SANDBOX: "off", ...env },
      extendEnv: false,
      reject: false,
      stdin: "ignore",
    });
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await child;
    });

    return child;
  }

  return {
    /** The path by which the test itself gets at a file there. */
    reach,
    wardroom,
    run: (...command: string[]) => execaSync("nsenter", [...enter, ...command]).stdout,

    async serve(data: string, env) {
      const child = wardroom(["serve", "--data", data, "--port", "0", "--no-open"], env);
      const link = await printedLink(child);

      async function stop() {
        child.kill();
        return await child;
      }

      return { url: link.origin, token: link.searchParams.get("token"), stop };
    },

    /** Fills a disk but for some bytes. Returns the way to make room again. */
    fill(folder: string, spareBytes = 0) {
      const ballast = reach(join(folder, "ballast"));

      expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES + 1))).toThrow("ENOSPC");
      truncateSync(ballast, statSync(ballast).size - spareBytes);

      return () => rmSync(ballast);
    },
  };
}
