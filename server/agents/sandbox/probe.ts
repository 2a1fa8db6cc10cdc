import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { limits } from "../../limits.ts";
import type { Runner } from "../runner/runner.ts";

/** Its programs can be installed and still be refused by the kernel, so only a real command shows that it works. */
export async function probe(run: Runner["run"], dataFolder: string): Promise<void> {
  const parent = join(dataFolder, "scratch", "probe");
  const folder = join(parent, "checkout");
  let output = "";

  rmSync(parent, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(parent, "hidden"), "");

  await run({
    command: "touch ../escaped 2>/dev/null; test ! -e ../hidden && touch confined",
    folder,
    timeoutMs: limits.sandboxProbeMs,
    signal: new AbortController().signal,
    track: () => () => {},
    onOutput(text) {
      output += text;
    },
  });

  if (!existsSync(join(folder, "confined")) || existsSync(join(parent, "escaped")))
    throw new Error(output.trim() || "a trial command was not confined");
}
