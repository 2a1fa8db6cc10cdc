import { chmodSync, linkSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./fixtures.ts";

async function edit(content, old_text, new_text, replace_all = null) {
  const files = project({ "a.txt": content });
  const result = await files.call("edit_file", { path: "a.txt", old_text, new_text, replace_all });

  return { ...result, text: files.read("a.txt"), bytes: readFileSync(join(files.folder, "a.txt")) };
}

test.each([
  ["LF", "one\ntwo\nthree\n", "one\n2\n2b\nthree\n"],
  ["CRLF", "one\r\ntwo\r\nthree\r\n", "one\r\n2\r\n2b\r\nthree\r\n"],
  ["CRLF and a BOM", "\uFEFFone\r\ntwo\r\nthree", "\uFEFFone\r\n2\r\n2b\r\nthree"],
  ["mixed endings", "one\ntwo\r\nthree\rfour\n", "one\n2\r\n2b\r\nthree\rfour\n"],
])("LF text edits a file with %s, and every other byte stays", async (_kind, before, after) => {
  expect(await edit(before, "one\ntwo\nthree", "one\n2\n2b\nthree")).toMatchObject({
    text: after,
    edit: { additions: 2, deletions: 1 },
  });
});

test("a line added after a last line without an ending gets the file's ending", async () => {
  expect((await edit("a\r\nb", "b", "b\nc")).text).toBe("a\r\nb\r\nc");
});

test("replace_all changes every match, and new text is taken literally", async () => {
  expect(await edit("x 😀\r\ny\r\nx 😀\r\n", "x 😀", "$& 😁", true)).toMatchObject({
    output: "Edited a.txt in 2 places.",
    text: "$& 😁\r\ny\r\n$& 😁\r\n",
    edit: { additions: 2, deletions: 2 },
  });
});

test.each([
  ["twice", "x\nx\n", "x", /more than once/],
  ["twice, overlapping", "aaa", "aa", /more than once/],
  ["never", "x\n", "y", /not found/],
  ["twice with whitespace ignored", "\ta  b\n  a  b\n", "a b", /more than once with whitespace ignored/],
])("old_text that matches %s says so and changes nothing", async (_how, content, oldText, message) => {
  expect(await edit(content, oldText, "new")).toMatchObject({
    failed: true,
    output: expect.stringMatching(message),
    text: content,
  });
});

test("a match that differs only in whitespace takes the file's indentation", async () => {
  const before = "top\r\n\tif (a) {  \r\n\t\tone();\r\n\t}\r\nend\r\n";

  expect(await edit(before, "if (a) {\n  one();\n}\n", "if (a) {\n  two();\n}\nmore();\n")).toMatchObject({
    output: expect.stringMatching(/whitespace ignored/),
    text: "top\r\n\tif (a) {  \r\n\t\ttwo();\r\n\t}\r\n\tmore();\r\nend\r\n",
  });
});

test.each([
  ["Latin-1", Buffer.from("café x", "latin1")],
  ["UTF-16", Buffer.from("x", "utf16le")],
])("a file in %s is refused by name and unchanged", async (_encoding, bytes) => {
  expect(await edit(bytes, "x", "y")).toMatchObject({
    failed: true,
    output: expect.stringMatching(/a.txt is not UTF-8/),
    bytes,
  });
});

test("an edit keeps the mode, spares a hard link's other name and leaves no other file", async () => {
  const files = project({ "run.sh": "old\n" });

  chmodSync(join(files.folder, "run.sh"), 0o775);
  linkSync(join(files.folder, "run.sh"), join(files.outside, "store"));
  await files.call("edit_file", { path: "run.sh", old_text: "old", new_text: "new" });

  expect(files.read("run.sh")).toBe("new\n");
  expect(statSync(join(files.folder, "run.sh")).mode & 0o777).toBe(0o775);
  expect(files.read("../store")).toBe("old\n");
  expect(readdirSync(files.folder)).toEqual(["run.sh"]);
});

test("write_file makes folders, and counts the lines", async () => {
  const files = project();

  expect(await files.call("write_file", { path: "資料/読み me.md", content: "a\nb" })).toEqual({
    output: "Created 資料/読み me.md.",
    edit: { additions: 2, deletions: 0 },
  });
  expect(files.read("資料/読み me.md")).toBe("a\nb");
});

test("write_file keeps the CRLF and BOM of a file that it replaces", async () => {
  const files = project({ "a.txt": "\uFEFFa\r\nb\r\n" });

  expect((await files.call("write_file", { path: "a.txt", content: "a\nc\n" })).edit).toEqual({
    additions: 1,
    deletions: 1,
  });
  expect(files.read("a.txt")).toBe("\uFEFFa\r\nc\r\n");
});

test("an edit in many thousands of places is counted right", async () => {
  const content = Array.from({ length: 20_000 }, (_, index) => `old ${index}\nsame ${index}\n`).join("");

  expect((await edit(content, "old", "new", true)).edit).toEqual({ additions: 20_000, deletions: 20_000 });
});
