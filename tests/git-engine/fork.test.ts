import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { writeBundle } from "../../git-engine/bundle.ts";
import { forkRepository } from "../../git-engine/create.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { failure } from "./samples.ts";

// CI must have it, so there its absence fails the test.
const hasLfs = process.env.CI === "true" || spawnSync("git", ["lfs", "version"]).status === 0;

async function forkOf(origin) {
  const path = join(scratchFolder(), "fork");
  await forkRepository(path, "main", { root: origin.path, commit: origin.head() });

  return openRepository(path);
}

test("a fork of a shallow clone has the history that the clone has", async () => {
  const full = createRepository();
  const commit = full.commit({ "a.txt": "a\n" });
  const shallow = openRepository(scratchFolder());
  shallow.git("clone", "--depth=1", pathToFileURL(full.path).href, ".");

  expect((await forkOf(shallow)).git("rev-list", "main")).toBe(commit);
});

test("a fork of a SHA-256 repository keeps its commits' names", async () => {
  const origin = openRepository(scratchFolder());
  origin.git("init", "--initial-branch=main", "--object-format=sha256");
  const commit = origin.commit({ "a.txt": "a\n" });

  expect((await forkOf(origin)).head()).toBe(commit);
});

test.runIf(hasLfs)("a fork has the LFS content that its origin has, and pointers for the rest", async () => {
  const origin = createRepository({ ".gitattributes": "*.bin filter=lfs -text\n" });
  origin.git("lfs", "install", "--local");
  origin.commit({ "absent.bin": "never downloaded" });
  rmSync(join(origin.path, ".git", "lfs", "objects"), { recursive: true });
  rmSync(join(origin.path, "absent.bin"));
  origin.write({ "present.bin": "content" });
  origin.git("add", "present.bin");
  origin.git("commit", "--message", "Add content");

  const fork = await forkOf(origin);

  expect(fork.read("present.bin")).toBe("content");
  expect(fork.read("absent.bin")).toContain("oid sha256:");
  expect(fork.git("status", "--short")).toBe("");
});

test("a partial clone that lacks old files says how to get them, and can then be bundled", async () => {
  const origin = createRepository({ a: "old" });
  const commit = origin.commit({ a: "new" });
  const root = join(scratchFolder(), "partial");
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("clone", "--filter=blob:none", `file://${origin.path}`, root);

  const content = { head: "main", refs: [{ ref: "refs/heads/main", commit }], notes: [], notedAt: 0 };
  const bundle = () => writeBundle(root, scratchFolder(), content);
  await expect(bundle()).rejects.toMatchObject(failure("OBJECT_MISSING", "git fetch --refetch --no-filter"));

  openRepository(root).git("fetch", "--refetch", "--no-filter");
  expect(origin.git("bundle", "list-heads", await bundle())).toContain(commit);
});
