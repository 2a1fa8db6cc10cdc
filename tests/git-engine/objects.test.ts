import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { countLines, readFileAt } from "../../git-engine/blobs.ts";
import { entriesOf, findEntry } from "../../git-engine/browse.ts";
import { isAncestor } from "../../git-engine/history.ts";
import { createRepository } from "../support/repository.ts";
import { divergedRepository, failure, repositoryWithSubmodule } from "./samples.ts";

test("a file is read byte for byte from the commit, up to the cap", async () => {
  const bytes = Buffer.from([0, 255, 254, 13, 10, 128]);
  const repository = createRepository({ "資料/読み me.bin": bytes, empty: "" });
  repository.write({ "資料/読み me.bin": "edited since" });
  const read = (path: string, cap: number) => readFileAt(repository.path, repository.head(), path, cap);

  expect(await read("資料/読み me.bin", 6)).toEqual({ bytes, size: 6, truncated: false });
  expect(await read("./資料/読み me.bin", 5)).toEqual({ bytes: bytes.subarray(0, 5), size: 6, truncated: true });
  expect(await read("empty", 5)).toEqual({ bytes: Buffer.alloc(0), size: 0, truncated: false });
});

test("a path is a name, never a pattern, an option or a way out", async () => {
  const repository = createRepository({ "src/a.txt": "a", "--help": "dashes", ":(top)x": "colon", "[id].ts": "id" });
  const read = async (path: string) => (await readFileAt(repository.path, "main", path, 100))?.bytes.toString();

  expect(await Promise.all(["--help", ":(top)x", "[id].ts"].map(read))).toEqual(["dashes", "colon", "id"]);

  for (const path of ["", "/", "src", "src/", "src/*", "nope", "../a.txt", join(repository.path, "src/a.txt"), "a\0"]) {
    expect(await read(path)).toBeUndefined();
  }
});

test("a commit that is not there is reported, not taken for a missing file", async () => {
  const { path } = createRepository();

  for (const commit of ["1".repeat(40), "--all", ""]) {
    await expect(readFileAt(path, commit, "README.md", 10)).rejects.toMatchObject(failure("OBJECT_MISSING"));
    await expect(isAncestor(path, commit, "main")).rejects.toMatchObject(failure("OBJECT_MISSING"));
  }
});

test("a folder's entries say what they are", async () => {
  const { repository } = repositoryWithSubmodule();
  symlinkSync("README.md", join(repository.path, "link"));
  const commit = repository.commit({});

  const list = async (path: string) => entriesOf(repository.path, await findEntry(repository.path, commit, path));

  expect(await list("")).toMatchObject([
    { name: "vendor", kind: "FOLDER" },
    { name: ".gitmodules", kind: "FILE" },
    { name: "link", kind: "LINK" },
    { name: "README.md", kind: "FILE" },
  ]);
  expect(await list("vendor/")).toMatchObject([{ path: "vendor/my lib", kind: "SUBMODULE" }]);
});

test("lines are counted with or without a last line end", async () => {
  const { path } = createRepository({ a: "", b: "one", c: "one\r\ntwo\r\n", d: "\n\nthree", e: "x\n".repeat(200_000) });
  const counts = await Promise.all([..."abcdef"].map((name) => countLines(path, "main", name)));

  expect(counts).toEqual([0, 1, 2, 3, 200_000, null]);
});

test("ancestry is false for later, diverged and unrelated commits", async () => {
  const repository = divergedRepository();
  const unrelated = repository.git("commit-tree", "-m", "Unrelated", "main^{tree}");
  const candidates = ["main~2", "main~1", "main", "side", unrelated];

  expect(await Promise.all(candidates.map((commit) => isAncestor(repository.path, commit, "main~1")))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("a commit that was read before and has since been pruned is reported as missing", async () => {
  const repository = createRepository();
  const kept = repository.head();
  const pruned = repository.commit({ "README.md": "# Later\n" });
  expect(await isAncestor(repository.path, kept, pruned)).toBe(true);
  expect(await countLines(repository.path, pruned, "README.md")).toBe(1);

  repository.git("reset", "--hard", kept);
  repository.git("reflog", "expire", "--expire=now", "--all");
  repository.git("prune");

  await expect(isAncestor(repository.path, kept, pruned)).rejects.toMatchObject(failure("OBJECT_MISSING"));
  await expect(countLines(repository.path, pruned, "README.md")).rejects.toMatchObject(failure("OBJECT_MISSING"));
});
