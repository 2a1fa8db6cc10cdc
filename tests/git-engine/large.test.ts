import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changedFiles, readPatch } from "../../git-engine/diff.ts";
import { countLines, readBlob } from "../../git-engine/objects.ts";
import { createRepository } from "../support/repository.ts";

test("a 200 MB file is listed, named in the patch and read without being held in memory", async () => {
  const repository = createRepository();
  const root = repository.path;
  const from = repository.head();
  const megabyte = Buffer.from(`${"x".repeat(99)}\n`.repeat(10_000));
  for (let written = 0; written < 200; written += 1) {
    appendFileSync(join(root, "huge.log"), megabyte);
  }
  const to = repository.commit({ "small.txt": "small\n" });
  const peakKilobytes = process.resourceUsage().maxRSS;

  expect(await changedFiles(root, from, to)).toMatchObject([{ path: "huge.log", binary: true }, { path: "small.txt" }]);
  expect((await readPatch({ root, from, to, maxBytes: 10_000 })).text).toMatch(/b\/huge\.log differ\n.*\+small\n$/s);
  expect(await readBlob(root, to, "huge.log", 100)).toEqual({
    bytes: megabyte.subarray(0, 100),
    size: 200_000_000,
    truncated: true,
  });
  expect(await countLines(root, to, "huge.log")).toBe(2_000_000);
  expect(process.resourceUsage().maxRSS - peakKilobytes).toBeLessThan(120_000);
});

test("a 5,000-file diff lists every file and caps the content", async () => {
  const repository = createRepository();
  const from = repository.head();
  const to = repository.commit(Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`many/${n}.txt`, "x\n"])));
  const patch = await readPatch({ root: repository.path, from, to, maxBytes: 2000 });

  expect(await changedFiles(repository.path, from, to)).toHaveLength(5000);
  expect(patch.truncated).toBe(true);
  expect(patch.text.length).toBeLessThanOrEqual(2000);
});
