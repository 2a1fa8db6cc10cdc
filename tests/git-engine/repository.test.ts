import { mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import {
  branchTip,
  inspectRepository,
  makeFirstCommit,
  requireNoOperation,
  verifyRepository,
} from "../../git-engine/repository.ts";
import { setVariables } from "../support/environment.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { divergedRepository, failure, filesOf, repositoryWithSubmodule } from "./samples.ts";

test("a subfolder, spaces, a trailing slash, ~ and a symlink all lead to the real root", async () => {
  const repository = createRepository({ "src/a.txt": "a\n" }, { name: "my project " });
  const link = join(scratchFolder(), "link");
  symlinkSync(join(repository.path, "src"), link);
  setVariables({ HOME: dirname(repository.path) });

  for (const path of [repository.path, `${repository.path}/`, `${repository.path}/src`, "~/my project ", link]) {
    expect(await inspectRepository(path)).toEqual({
      root: repository.path,
      identity: repository.head(),
      branch: "main",
      branches: ["main"],
    });
  }
});

test("a linked worktree gives the main root and its own branch", async () => {
  const repository = createRepository();
  const linked = join(scratchFolder(), "linked");
  repository.git("worktree", "add", "-b", "topic/one", linked);
  repository.git("tag", "main");

  expect(await inspectRepository(linked)).toMatchObject({
    root: repository.path,
    branch: "topic/one",
    branches: ["main", "topic/one"],
  });
});

test("a worktree of a bare repository stands for itself, whatever others there are", async () => {
  const repository = createRepository();
  const folder = scratchFolder();
  repository.git("clone", "--bare", ".", join(folder, "bare.git"));
  const bare = openRepository(join(folder, "bare.git"));
  bare.git("worktree", "add", "../main", "main");
  bare.git("worktree", "add", "../a-short-lived-one");

  expect(await inspectRepository(join(folder, "main"))).toMatchObject({ root: join(folder, "main"), branch: "main" });
});

test("a submodule is a repository of its own", async () => {
  const { repository, library } = repositoryWithSubmodule();
  const root = join(repository.path, "vendor/my lib");

  expect(await inspectRepository(root)).toMatchObject({ root, identity: library.head() });
});

test("a detached HEAD has no branch, and a new orphan branch keeps the identity", async () => {
  const repository = createRepository();
  const identity = repository.head();

  repository.git("switch", "--detach");
  expect(await inspectRepository(repository.path)).toMatchObject({ identity, branch: null, branches: ["main"] });

  repository.git("switch", "--orphan", "pages");
  expect(await inspectRepository(repository.path)).toMatchObject({ identity, branch: "pages" });
});

test("paths that hold no usable repository are refused by name", async () => {
  const repository = createRepository();
  const bare = join(scratchFolder(), "bare.git");
  repository.git("clone", "--bare", ".", bare);

  await expect(inspectRepository(join(bare, "nowhere"))).rejects.toMatchObject(failure("PATH_MISSING", "nowhere"));
  await expect(inspectRepository("")).rejects.toMatchObject(failure("PATH_MISSING"));
  await expect(inspectRepository(scratchFolder())).rejects.toMatchObject(failure("NOT_A_REPOSITORY"));
  await expect(inspectRepository(bare)).rejects.toMatchObject(failure("NOT_A_REPOSITORY", "bare repository"));
  await expect(inspectRepository(join(repository.path, "README.md"))).rejects.toMatchObject(
    failure("NOT_A_REPOSITORY", "is a file"),
  );
});

test("a machine without Git is told to install it", async () => {
  const folder = scratchFolder();
  setVariables({ PATH: folder });

  await expect(inspectRepository(folder)).rejects.toMatchObject(failure("GIT_FAILED", "Install Git"));
});

test("the first commit takes the files that are not ignored, and is made only once", async () => {
  const repository = createRepository({ ".gitignore": ".env\n", ".env": "secret", "a.txt": "a" }, { commit: false });
  expect(await inspectRepository(repository.path)).toMatchObject({ identity: null, branch: "main", branches: [] });

  await makeFirstCommit(repository.path);

  expect(filesOf(repository, "main")).toEqual([".gitignore", "a.txt"]);
  expect(repository.git("status", "--porcelain")).toBe("");
  await expect(makeFirstCommit(repository.path)).rejects.toMatchObject(failure("GIT_FAILED", "already has commits"));
});

test("an empty folder gets an empty first commit", async () => {
  const repository = createRepository({}, { commit: false });

  await makeFirstCommit(repository.path);

  expect(filesOf(repository, "main")).toEqual([]);
});

test("a repository that was moved, swapped or emptied into another is noticed", async () => {
  const repository = createRepository();
  const known = { path: repository.path, identity: repository.head() };
  repository.commit({ "b.txt": "b" });
  await verifyRepository(known);

  renameSync(repository.path, `${repository.path}-moved`);
  await expect(verifyRepository(known)).rejects.toMatchObject(failure("PATH_MISSING", "new location"));

  renameSync(createRepository({ "other.txt": "other" }).path, repository.path);
  await expect(verifyRepository(known)).rejects.toMatchObject(failure("IDENTITY_CHANGED", repository.path));

  rmSync(repository.path, { recursive: true });
  mkdirSync(repository.path);
  repository.git("init", "..");
  await expect(verifyRepository(known)).rejects.toMatchObject(failure("NOT_A_REPOSITORY", "inside another"));
  await expect(branchTip(repository.path, "main")).rejects.toMatchObject(failure("NOT_A_REPOSITORY"));
});

test.for([
  ["rebase", ["rebase", "side"]],
  ["rebase", ["rebase", "--apply", "side"]],
  ["merge", ["merge", "side"]],
  ["cherry-pick", ["cherry-pick", "side"]],
  ["revert", ["revert", "--no-edit", "HEAD~"]],
  ["am", ["am", "side.patch"]],
] as const)("an unfinished %s is named (%j)", async ([operation, args]) => {
  const repository = divergedRepository();
  repository.git("format-patch", "-1", "side", "--output=side.patch");
  await requireNoOperation(repository.path);

  expect(() => repository.git(...args)).toThrow();

  await expect(requireNoOperation(repository.path)).rejects.toMatchObject(
    failure("OPERATION_IN_PROGRESS", `git ${operation} --abort`),
  );
});

test("an unfinished bisect is named", async () => {
  const repository = createRepository();
  repository.git("bisect", "start");

  await expect(requireNoOperation(repository.path)).rejects.toMatchObject(
    failure("OPERATION_IN_PROGRESS", "git bisect reset"),
  );
});

test("only the name of a local branch has a tip", async () => {
  const repository = divergedRepository();
  repository.git("tag", "v1");

  expect(await branchTip(repository.path, "side")).toBe(repository.head("side"));

  for (const name of [
    "v1",
    "HEAD",
    "main~1",
    "main@{0}",
    "ma*",
    "--all",
    "",
    "../tags/v1",
    "a\0b",
    repository.head(),
  ]) {
    await expect(branchTip(repository.path, name)).rejects.toMatchObject(failure("BRANCH_MISSING"));
  }
});
