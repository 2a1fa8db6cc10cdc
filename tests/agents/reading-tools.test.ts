import { expect, test } from "vitest";
import { limits } from "../../server/limits.ts";
import { useLimits } from "../support/limits.ts";
import { project } from "./fixtures.ts";

const output = async (files, name, input = {}) => (await files.call(name, input)).output;

test("a file reads the same with a BOM and CRLF as without", async () => {
  const files = project({ plain: "a\nb\nc\n", saved: "\uFEFFa\r\nb\r\nc\r\n" });

  expect(await output(files, "read_file", { path: "plain", offset: null })).toBe("1\ta\n2\tb\n3\tc");
  expect(await output(files, "read_file", { path: "saved" })).toBe("1\ta\n2\tb\n3\tc");
  expect(await output(files, "search_files", { pattern: "^a$" })).toBe("plain:1:a\nsaved:1:a");
});

test.each([
  ["many lines", 4500, 1],
  ["long lines", 150, 1000],
])("a file of %s comes in capped pages that together hold all of it", async (_kind, count, width) => {
  const lines = Array.from({ length: count }, (_, index) => `${index}`.padEnd(width, "x"));
  const files = project({ big: lines.join("\n") });
  const seen = [];

  for (let offset = 1; offset; ) {
    const page = await output(files, "read_file", { path: "big", offset });
    const shown = [...page.matchAll(/^\d+\t(.*)$/gm)].map((match) => match[1]);

    expect(page.length).toBeLessThanOrEqual(limits.maxToolOutputChars);
    expect(shown.length).toBeLessThanOrEqual(limits.maxToolOutputLines);
    seen.push(...shown);
    offset = Number(page.match(/with offset (\d+)/)?.[1]);
  }

  expect(seen).toEqual(lines);
});

test.each([
  [{ path: "nope" }, /nope does not exist/],
  [{ path: "src" }, /src is a folder/],
  [{ path: "src/a/b" }, /not a directory/],
  [{ path: "image" }, /image is binary/],
  [{ path: "empty" }, /empty is empty/],
  [{ path: "latin" }, /not UTF-8.*\n1\tcaf\uFFFD/],
  [{ path: "src/a", offset: 9 }, /the last line is 2/],
  [{ path: "src/a", limit: 1 }, /^1\tx\n.*offset 2/],
  [{ path: "minified" }, /more characters on this line\]$/],
  [{ path: "huge" }, /huge has 100001 bytes/],
  [{ path: null }, /- path: /],
])("reading %j says what it met", async (input, message) => {
  useLimits({ maxEditedFileBytes: 100_000 });
  const files = project({
    "src/a": "x\ny\n",
    image: Buffer.from([137, 0, 1]),
    empty: "",
    latin: Buffer.from("café", "latin1"),
    minified: "x".repeat(90_000),
    huge: "x".repeat(100_001),
  });

  expect(await output(files, "read_file", input)).toMatch(message);
});

const tree = {
  ".gitignore": "\uFEFFnode_modules/\r\n*.log\r\n",
  ".git/config": "needle",
  "node_modules/x/index.js": "needle",
  "debug.log": "needle",
  "src/.gitignore": "!keep.log\n/generated\n",
  "src/keep.log": "needle",
  "src/drop.log": "needle",
  "src/generated/a.ts": "needle",
  "src/deep/generated/b.ts": "hay\nNeedle 42",
  "src/image.png": "\0needle",
};

test("listing and search follow nested .gitignore files, and skip Git's data", async () => {
  const files = project(tree);

  expect((await output(files, "list_files")).split("\n")).toEqual([
    ".gitignore",
    "src/.gitignore",
    "src/deep/generated/b.ts",
    "src/image.png",
    "src/keep.log",
  ]);
  expect(await output(files, "search_files", { pattern: "needle", path: "src" })).toBe("src/keep.log:1:needle");
});

test("a path, a glob and case narrow or widen what is found", async () => {
  const files = project(tree);

  expect(await output(files, "list_files", { path: "node_modules" })).toBe("node_modules/x/index.js");
  expect(await output(files, "list_files", { glob: "*.{ts,log}" })).toBe("src/deep/generated/b.ts\nsrc/keep.log");
  expect(await output(files, "list_files", { path: "src", glob: "deep/**" })).toBe("src/deep/generated/b.ts");
  expect(await output(files, "search_files", { pattern: "needle \\d+", ignore_case: true })).toBe(
    "src/deep/generated/b.ts:2:Needle 42",
  );
  expect(await output(files, "search_files", { pattern: "straw", path: "src/keep.log" })).toBe("No matches found.");
});

test("listing and search results past the cap are reached by offset", async () => {
  useLimits({ maxToolOutputLines: 2 });
  const files = project({ a: "x", b: "x", c: "x" });

  expect(await output(files, "list_files")).toMatch(/^a\nb\n.*offset 3/);
  expect(await output(files, "list_files", { offset: 3 })).toBe("c");
  expect(await output(files, "search_files", { pattern: "x", offset: 3 })).toBe("c:1:x");
});

test.each([
  ["search_files", { pattern: "(a+)+$" }, /pattern takes too long/],
  ["list_files", { glob: `${"*a".repeat(20)}*b` }, /glob.* takes too long/],
  ["search_files", { pattern: "call(" }, /Unterminated group/],
])("%s with %j fails by name and does not freeze", async (name, input, message) => {
  const files = project({ ["a".repeat(100)]: `${"a".repeat(100)}!` });

  expect(await files.call(name, input)).toEqual({ output: expect.stringMatching(message), failed: true });
});
