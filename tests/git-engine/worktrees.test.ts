import { existsSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { addWorktree, leftovers, removeWorktree, trackedChanges } from "../../git-engine/worktrees.ts";
import { setVariables } from "../support/environment.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { failure, worktreeOf, writeScript } from "./samples.ts";

const countWorktrees = (repository) => repository.git("worktree", "list").split("\n").length;

test("a worktree holds the commit on no branch, and none of the user's uncommitted work", async () => {
  const repository = createRepository({ "a.txt": "committed\n" });
  repository.write({ "a.txt": "mine\n", "notes.txt": "mine\n" });
  const refs = repository.git("for-each-ref");

  const work = await worktreeOf(repository);

  expect(readdirSync(work.path)).toEqual([".git", "a.txt"]);
  expect(work.read("a.txt")).toBe("committed\n");
  expect(work.git("branch", "--show-current")).toBe("");
  expect(repository.git("for-each-ref")).toBe(refs);
  expect(repository.read("a.txt")).toBe("mine\n");
});

test("a worktree is whole though the user's checkout is sparse", async () => {
  const repository = createRepository({ "a/one.txt": "1", "b/two.txt": "2" });
  repository.git("sparse-checkout", "set", "--sparse-index", "a");

  const work = await worktreeOf(repository);
  work.git("reset", "--hard");

  expect(work.read("b/two.txt")).toBe("2");
  expect(await work.snapshot()).toMatchObject({ changed: false });
  expect(repository.git("sparse-checkout", "list")).toBe("a");
});

test("a folder that holds something is refused and kept", async () => {
  const repository = createRepository();
  const taken = openRepository(scratchFolder());
  taken.write({ "mine.txt": "mine" });

  await expect(addWorktree({ root: repository.path, path: taken.path, commit: "main" })).rejects.toMatchObject(
    failure("WORKTREE_FAILED", "already there"),
  );
  expect(taken.read("mine.txt")).toBe("mine");
});

test("many worktrees can be made and removed at once", async () => {
  const repository = createRepository();
  const folder = scratchFolder();
  const requests = [..."abcdefgh"].map((name) => ({
    root: repository.path,
    path: join(folder, name, "work"),
    commit: "main",
  }));

  await Promise.all(requests.map(addWorktree));
  expect(countWorktrees(repository)).toBe(9);

  await Promise.all(requests.map(removeWorktree));
  expect(countWorktrees(repository)).toBe(1);
});

test("a worktree can be made again where one was deleted", async () => {
  const work = await worktreeOf(createRepository());
  rmSync(work.path, { recursive: true });

  await addWorktree(work.request);

  expect(work.read("README.md")).toBe("# Sample\n");
});

test("LFS files without git-lfs name the remedy, and a lone .lfsconfig does not", async () => {
  const programs = scratchFolder();
  writeScript(join(programs, "git-lfs"), "exit 127");
  setVariables({ PATH: `${programs}:${process.env.PATH}` });
  const repository = createRepository({ ".lfsconfig": "[lfs]\n", "art/.gitattributes": "*.psd filter=lfs\n" });
  await removeWorktree((await worktreeOf(repository)).request);

  repository.commit({ "art/logo.psd": "pointer" });

  await expect(worktreeOf(repository)).rejects.toMatchObject(failure("LFS_MISSING", "art/logo.psd"));
  expect(countWorktrees(repository)).toBe(1);
});

test("removal takes a symlink to the user's checkout and leaves its target", async () => {
  const repository = createRepository();
  const holdsLink = await worktreeOf(repository);
  const becameLink = await worktreeOf(repository);
  symlinkSync(repository.path, join(holdsLink.path, "link"));
  rmSync(becameLink.path, { recursive: true });
  symlinkSync(repository.path, becameLink.path);

  await removeWorktree(holdsLink.request);
  await removeWorktree({ root: repository.path, path: `${becameLink.path}/` });

  expect([holdsLink.path, becameLink.path].filter(existsSync)).toEqual([]);
  expect(repository.git("status", "--porcelain")).toBe("");
  expect(countWorktrees(repository)).toBe(1);
});

test("removal can be repeated, copes with a half-made worktree, and forgets no other", async () => {
  const repository = createRepository();
  const unplugged = await worktreeOf(repository);
  const work = await worktreeOf(repository);
  renameSync(unplugged.path, `${unplugged.path} away`);
  work.git("worktree", "lock", "--reason", "initializing", ".");
  rmSync(join(work.path, ".git"));

  await removeWorktree(work.request);
  await removeWorktree(work.request);

  expect(existsSync(work.path)).toBe(false);
  expect(countWorktrees(repository)).toBe(2);
  expect(repository.git("worktree", "list")).toContain(unplugged.path);
});

test("removal refuses the repository, its parts, a folder around it and another repository", async () => {
  const repository = createRepository({ "src/a.txt": "a" });
  const root = repository.path;
  const alias = join(scratchFolder(), "alias");
  symlinkSync(dirname(root), alias);

  for (const path of [root, dirname(root), `${root}/src`, `${root}/.git`, `${alias}/sample`, createRepository().path]) {
    await expect(removeWorktree({ root, path })).rejects.toMatchObject(failure("WORKTREE_FAILED", "was not removed"));
    expect(existsSync(path)).toBe(true);
  }
});

test("tracked changes show however they were committed, staged or hidden", async () => {
  const work = await worktreeOf(createRepository({ a: "1", b: "1", c: "1", d: "1", e: "1", same: "1" }));
  work.write({ "new.txt": "new", same: "1" });
  expect(await trackedChanges(work.request)).toEqual([]);

  work.commit({ a: "2" });
  work.git("update-index", "--assume-unchanged", "c");
  work.git("update-index", "--skip-worktree", "d");
  work.write({ b: "2", c: "2", d: "2" });
  work.git("add", "b");
  rmSync(join(work.path, "e"));

  expect(await trackedChanges(work.request)).toEqual(["a", "b", "c", "d", "e"]);
});

test("a file committed with line ends that break its attributes is no change", async () => {
  const repository = createRepository({ "run.bat": "one\r\ntwo\r\n" });
  repository.write({ ".gitattributes": "* text eol=lf\n" });
  repository.git("add", ".gitattributes");
  repository.git("commit", "--message", "Add attributes");
  const work = await worktreeOf(repository);
  work.write({ "run.bat": "one\r\ntwo\r\n" });

  expect(await trackedChanges(work.request)).toEqual([]);
  expect(await work.snapshot()).toMatchObject({ changed: false });
});

test("leftovers are the untracked paths, by folder, and the tracked files that changed", async () => {
  const work = await worktreeOf(createRepository({ ".gitignore": "*.log\n", "lock.json": "1" }));
  work.write({ "lock.json": "2", "deps/a/b.js": "b", "deps/c.js": "c", "logs/x.log": "x", "note 1.txt": "n" });

  expect(await leftovers(work.request)).toEqual([
    { path: "lock.json", blob: work.git("hash-object", "lock.json") },
    { path: "deps/", blob: null },
    { path: "note 1.txt", blob: null },
  ]);
});
