import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changedFiles, readPatch } from "../../git-engine/diff.ts";
import { createRepository } from "../support/repository.ts";

const prose = "one\ntwo\nthree\nfour\nfive\nsix\n";

test("each changed file has its real name, status and counts", async () => {
  const repository = createRepository({
    "資料/読み me.md": "a\n",
    "old.txt": prose,
    gone: "x\ny\n",
    "run.sh": "true\n",
  });
  const from = repository.head();
  rmSync(join(repository.path, "old.txt"));
  rmSync(join(repository.path, "gone"));
  chmodSync(join(repository.path, "run.sh"), 0o755);
  const to = repository.commit({
    "資料/読み me.md": "b\nc\n",
    ":new\tname\n.txt": `${prose}seven\n`,
    "logo.png": Buffer.from([0, 1, 2]),
  });
  const plain = { previousPath: null, additions: 0, deletions: 0, binary: false };

  expect(await changedFiles(repository.path, from, to)).toEqual([
    { ...plain, path: ":new\tname\n.txt", previousPath: "old.txt", status: "RENAMED", additions: 1 },
    { ...plain, path: "gone", status: "DELETED", deletions: 2 },
    { ...plain, path: "logo.png", status: "ADDED", binary: true },
    { ...plain, path: "run.sh", status: "MODIFIED" },
    { ...plain, path: "資料/読み me.md", status: "MODIFIED", additions: 2, deletions: 1 },
  ]);
  expect(await changedFiles(repository.path, to, to)).toEqual([]);
});

test("a patch can be limited to paths, which are taken literally", async () => {
  const repository = createRepository();
  const from = repository.head();
  const to = repository.commit({
    "[ab].md": "brackets\n",
    "a.md": "plain\n",
    "読み me.md": "日本語\n",
    "-p": "dash\n",
  });
  const read = async (paths: string[]) =>
    (await readPatch({ root: repository.path, from, to, paths, maxBytes: 9999 })).text;

  expect((await read(["[ab].md", "-p"])).match(/^\+\w+/gm)).toEqual(["+dash", "+brackets"]);
  expect(await read(["読み me.md"])).toContain("diff --git a/読み me.md b/読み me.md\n");
  expect(await read([])).toBe("");
});

test("a long patch is cut at a line end, and one that just fits is whole", async () => {
  const repository = createRepository();
  const request = {
    root: repository.path,
    from: repository.head(),
    to: repository.commit({ a: "日本語\n".repeat(30_000) }),
  };
  const whole = await readPatch({ ...request, maxBytes: 1_000_000 });
  const size = Buffer.byteLength(whole.text);

  expect(await readPatch({ ...request, maxBytes: size })).toEqual({ text: whole.text, truncated: false });
  expect(await readPatch({ ...request, maxBytes: size - 2 })).toEqual({
    text: whole.text.slice(0, -"+日本語\n".length),
    truncated: true,
  });
});
