import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "vitest";
import { createLocalRunner } from "../../server/agents/runner/local-runner.ts";
import { withSandbox } from "../../server/agents/sandbox/sandboxed-runner.ts";

const dataFolder = realpathSync(mkdtempSync(join(tmpdir(), "wardroom-probe-")));
const runner = withSandbox(createLocalRunner({ hiddenVariables: () => [] }), {
  dataFolder,
  turnedOff: false,
  allowedHosts: () => [],
});
const { active, problem, remedy } = await runner.sandbox();

await runner.close();
rmSync(dataFolder, { recursive: true });

if (!active) {
  if (process.env.CI === "true") throw new Error(`${problem} ${remedy}`);
  process.stderr.write(`\n*** SANDBOX TESTS SKIPPED. ${problem} ${remedy} ***\n\n`);
}

/** The environment of a server whose commands are sandboxed. */
export const SANDBOX = { WARDROOM_SANDBOX: "on" };

/** A test that needs a working sandbox. */
export const sandboxTest = test.skipIf(!active);
