import { isDeepStrictEqual } from "node:util";

/** Throws unless an invariant holds. The message starts with the invariant's name. */
export function invariant(name: string) {
  function holds(condition, problem: string) {
    if (!condition) throw new Error(`${name}: ${problem}`);
  }

  function equal(actual, expected, subject: string) {
    if (isDeepStrictEqual(actual, expected)) return;

    holds(false, `${subject} is ${JSON.stringify(actual)}, and should be ${JSON.stringify(expected)}.`);
  }

  return { holds, equal };
}
