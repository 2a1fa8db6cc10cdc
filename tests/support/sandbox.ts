import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test, vi } from "vitest";
import { createLocalRunner } from "../../server/agents/runner/local-runner.ts";
import { withSandbox } from "../../server/agents/sandbox/sandboxed-runner.ts";

/** The sandbox has a /dev of its own, which hides the folder in memory that other tests use. */
const ON_DISK = "/tmp";

const dataFolder = realpathSync(mkdtempSync(join(ON_DISK, "wardroom-probe-")));
const runner = withSandbox(createLocalRunner({ hiddenVariables: () => [] }), {
  dataFolder,
  turnedOff: false,
  allowedHosts: () => [],
});
const { active, problem, remedy } = await onDisk(runner.sandbox);

await runner.close();
rmSync(dataFolder, { recursive: true });

if (!active) {
  if (process.env.CI === "true") throw new Error(`${problem} ${remedy}`);
  process.stderr.write(`\n*** SANDBOX TESTS SKIPPED. ${problem} ${remedy} ***\n\n`);
}

/** The environment of a server whose commands are sandboxed. */
export const SANDBOX = { WARDROOM_SANDBOX: "on" };

/** A test that needs a working sandbox. */
export const sandboxTest = test
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern
  .extend({ disk: [({}, use) => onDisk(use), { auto: true }] })
  .skipIf(!active);

async function onDisk(work) {
  vi.stubEnv("TMPDIR", ON_DISK);

  return work().finally(() => vi.unstubAllEnvs());
}
