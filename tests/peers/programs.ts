import { resolve } from "node:path";
import { test } from "vitest";
import which from "which";

/** Another project's program, from its setting or PATH, and a `test` that is skipped when there is none. */
export function peer(name: string, setting: string) {
  const chosen = process.env[setting];
  const found = which.sync(chosen || name, { nothrow: true });

  if (chosen && !found) throw new Error(`${setting} is ${chosen}, which is not a program that can be run.`);
  if (!found) process.stderr.write(`\n*** SKIPPED: the tests of ${name}. Put it on PATH, or set ${setting}. ***\n\n`);

  return { path: found ? resolve(found) : "", test: test.skipIf(!found) };
}
