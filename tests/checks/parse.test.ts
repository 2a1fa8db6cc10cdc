import { expect, test } from "vitest";
import { newProblems, parseProblems } from "../../server/checks/parse.ts";

test.for([
  ["a.js", "export const a = <p>{b}</p>;"],
  ["a.js", "#!/usr/bin/env node\r\nif (done) return;\r\nvar package = 010;"],
  ["a.js", "// @flow\nconst a: number = 1;"],
  ["a.mjs", 'import a from "./a.json" with { type: "json" };\nawait using b = open();'],
  ["a.ts", "const a = <T>(b: T) => <string>b;\nclass C { constructor(@Inject() d: D) {} }"],
  ["a.tsx", "export @sealed class A { accessor b = <p /> satisfies Node; }"],
  ["a.d.ts", "export const a: number;\nexport function b(): void;"],
  ["a.cts", 'import a = require("a");\nexport = a;'],
])("%s may hold %j", ([path, text]) => {
  expect(parseProblems(path, text)).toEqual([]);
});

test.for([
  ["a.js", "\nconst a: number = 1;"],
  ["a.js", 'import a from "a";\nlet b; let b;'],
  ["a.cjs", '\nimport a from "a";'],
  ["a.ts", "\r\nfunction a( {"],
])("%s may not hold %j", ([path, text]) => {
  expect(parseProblems(path, text)).toMatchObject([{ line: 2 }]);
});

test.for([
  ["moves an old error", "a(;\n", "ok();\na(;\n", []],
  ["mends an error that hid another", "a(;\nb(;\n", "a();\nb(;\n", []],
  ["adds an error above an old one", "a(;\n", "b(;\na(;\n", [1]],
  ["repeats an old error", "let a;\nlet a;\n", "let a;\nlet a;\nlet a;\n", [3]],
])("a change that %s", ([, before, after, lines]) => {
  const problems = newProblems(parseProblems("a.js", after), parseProblems("a.js", before), before);

  expect(problems.map(({ line }) => line)).toEqual(lines);
});
