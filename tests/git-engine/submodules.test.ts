import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { switchFiles } from "../../git-engine/apply.ts";
import { fastForward, targetStatus } from "../../git-engine/land.ts";
import { pinCommit, snapshotWorktree } from "../../git-engine/pin.ts";
import { relinkWorktrees } from "../../git-engine/relink.ts";
import { leftovers, removeWorktree, trackedChanges } from "../../git-engine/worktrees.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { addSubmodule, failure, filesOf, repositoryWithSubmodule, worktreeOf } from "./samples.ts";

test("nested submodules are filled from the user's copies, which stay as they were", async () => {
  const { repository: middle, library } = repositoryWithSubmodule();
  const repository = createRepository();
  addSubmodule(repository, middle, "middle");
  rmSync(middle.path, { recursive: true });
  rmSync(library.path, { recursive: true });
  const settings = () => [".git/config", ".git/modules/middle/config"].map(repository.read);
  const before = settings();

  const work = await worktreeOf(repository);

  expect(work.read("middle/vendor/my lib/lib.txt")).toBe("library\n");
  expect(await work.snapshot()).toMatchObject({ changed: false });

  await removeWorktree(work.request);

  expect(settings()).toEqual(before);
  expect(repository.git("status", "--porcelain")).toBe("");
  expect(repository.read("middle/vendor/my lib/lib.txt")).toBe("library\n");
});

test("after the repository moves, Git works again in the worktrees of one folder and in their submodules", async () => {
  const { repository } = repositoryWithSubmodule();
  const [work, elsewhere, linked] = [
    await worktreeOf(repository),
    await worktreeOf(repository),
    await worktreeOf(repository),
  ];
  const pointer = elsewhere.read(".git");
  rmSync(join(linked.path, ".git"));
  symlinkSync(join(elsewhere.path, ".git"), join(linked.path, ".git"));
  const root = join(scratchFolder(), "deeper", "moved");
  mkdirSync(dirname(root));
  renameSync(repository.path, root);

  await relinkWorktrees(root, dirname(work.path));
  await relinkWorktrees(root, dirname(linked.path));

  work.write({ "vendor/my lib/lib.txt": "patched\n" });
  expect(work.git("status", "--porcelain")).toBe('M "vendor/my lib"');
  expect(openRepository(join(work.path, "vendor/my lib")).git("status", "--porcelain")).toBe("M lib.txt");
  expect(elsewhere.read(".git")).toBe(pointer);
});

test("a submodule that cannot be fetched is named and leaves no worktree, unless the user does without it", async () => {
  const { repository, library } = repositoryWithSubmodule();
  repository.git("submodule", "deinit", "--all");
  rmSync(join(repository.path, ".git/modules"), { recursive: true });
  rmSync(library.path, { recursive: true });

  await expect(worktreeOf(repository)).rejects.toMatchObject(failure("WORKTREE_FAILED", "submodule vendor/my lib"));
  expect(repository.git("worktree", "list")).not.toContain("work tree");

  repository.git("config", "submodule.vendor/my lib.update", "none");
  expect(await (await worktreeOf(repository)).snapshot()).toMatchObject({ changed: false });
});

test("work inside a submodule fails the snapshot by name, committed there or not", async () => {
  const work = await worktreeOf(repositoryWithSubmodule().repository);
  const inner = openRepository(join(work.path, "vendor/my lib"));

  inner.write({ "lib.txt": "patched\n" });
  expect(await trackedChanges(work.request)).toEqual(["vendor/my lib/lib.txt"]);
  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", "vendor/my lib/lib.txt"));

  inner.commit({});
  expect(await trackedChanges(work.request)).toEqual(["vendor/my lib"]);
  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", "exists only in this worktree"));
});

test("what set-up builds inside a submodule is not work, but a later file is", async () => {
  const work = await worktreeOf(repositoryWithSubmodule().repository);
  work.write({ "vendor/my lib/build/lib.o": "object" });
  const left = await leftovers(work.request);

  expect(await work.snapshot(left)).toMatchObject({ changed: false });

  work.write({ "vendor/my lib/new.txt": "new" });
  await expect(work.snapshot(left)).rejects.toMatchObject(failure("WORKTREE_DAMAGED", "vendor/my lib/new.txt"));
});

test("a submodule can be removed", async () => {
  const { repository } = repositoryWithSubmodule();
  const work = await worktreeOf(repository);
  work.git("rm", "vendor/my lib");

  expect(filesOf(repository, (await work.snapshot()).tree)).toEqual([".gitmodules", "README.md"]);
});

test("an upgrade to a published commit lands, and does not block the next merge", async () => {
  const { repository, library } = repositoryWithSubmodule();
  const root = repository.path;
  const upgrade = library.commit({ "next.txt": "next" });
  const work = await worktreeOf(repository);
  const inner = openRepository(join(work.path, "vendor/my lib"));
  inner.git("fetch", library.path, "main:refs/remotes/upstream/main");
  inner.git("switch", "--detach", upgrade);

  const { tree } = await work.snapshot();
  const commit = await pinCommit({ root, tree, parent: "main", message: "Upgrade", ref: "refs/wardroom/1" });
  await fastForward({ root, branch: "main", expected: work.request.commit, commit });

  expect(repository.git("rev-parse", "main:vendor/my lib")).toBe(upgrade);
  expect(existsSync(join(root, "vendor/my lib/next.txt"))).toBe(false);
  expect(await targetStatus({ root, branch: "main", commit })).toMatchObject({ dirtyPaths: [] });
});

test("switching a worktree's files takes its submodules along, so that the next delivery does not undo that", async () => {
  const { repository: middle, library } = repositoryWithSubmodule();
  const repository = createRepository();
  addSubmodule(repository, middle, "middle");
  const work = await worktreeOf(repository);

  async function catchUp(from, base) {
    await switchFiles({ ...work.request, from, to: base, base, mayDownload: false });

    return snapshotWorktree({ ...work.request, baseCommit: base, leftovers: [] });
  }

  library.commit({ "lib.txt": "upgraded\n" });
  openRepository(join(middle.path, "vendor/my lib")).git("pull");
  middle.commit({});
  repository.git("-c", "protocol.file.allow=always", "submodule", "update", "--remote", "middle");
  const upgraded = repository.commit({});
  repository.git("-c", "protocol.file.allow=always", "submodule", "update", "--recursive");

  expect(await catchUp(work.request.commit, upgraded)).toMatchObject({ changed: false });
  expect(work.read("middle/vendor/my lib/lib.txt")).toBe("upgraded\n");

  repository.git("rm", "middle");
  expect(await catchUp(upgraded, repository.commit({}))).toMatchObject({ changed: false });
});
