/** A small library with a real bug: it does not understand Windows line endings. */
export const sampleFiles: Record<string, string> = {
  "README.md": "# tally\n\nCounts the lines and words of a text.\n",
  "package.json": `${JSON.stringify({ name: "tally", private: true, type: "module", scripts: { test: "node test.js" } }, null, 2)}\n`,
  "src/lines.js": `/** The lines of a text, without their endings. */
export function splitLines(text) {
  const lines = text.split("\\n");
  if (lines.at(-1) === "") lines.pop();

  return lines;
}
`,
  "src/tally.js": `import { splitLines } from "./lines.js";

export function tally(text) {
  const lines = splitLines(text);
  const words = lines.flatMap((line) => line.split(" ").filter(Boolean));

  return { lines: lines.length, words: words.length };
}
`,
  "test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { splitLines } from "./src/lines.js";
import { tally } from "./src/tally.js";

test("counts lines and words", () => {
  assert.deepEqual(tally("one two\\nthree\\n"), { lines: 2, words: 3 });
});

test("understands Windows line endings", () => {
  assert.deepEqual(splitLines("a\\r\\nb\\r\\n"), ["a", "b"]);
});

test("keeps blank lines", () => {
  assert.deepEqual(splitLines("a\\n\\nb\\n"), ["a", "", "b"]);
});
`,
};

export const sampleGoal = "Fix splitLines so that it understands Windows line endings";
