import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeObstacle, fastForward, targetStatus } from "../../git-engine/land.ts";
import { createRepository, type Files, openRepository, scratchFolder } from "../support/repository.ts";
import { commitAside, divergedRepository, failure } from "./samples.ts";

function landing(files: Files = { "src/a.ts": "new\n" }, removed: string[] = []) {
  const repository = createRepository({ ".gitignore": "*.local\n", "src/a.ts": "old\n", "b.ts": "old\n" });
  const commit = commitAside(repository, files, removed);

  return { repository, request: { root: repository.path, branch: "main", expected: repository.head(), commit } };
}

test("a clean checkout moves with its branch, and untracked files elsewhere stay", async () => {
  const { repository, request } = landing();
  repository.write({ "src/notes.txt": "mine", "b.ts": "old\n" });

  const status = await targetStatus(request);
  await fastForward(request);

  expect(status).toEqual({
    tip: request.expected,
    checkout: repository.path,
    dirtyPaths: [],
    overwrittenPaths: [],
    operation: null,
  });
  expect(describeObstacle("main", status)).toBeNull();
  expect(repository.head()).toBe(request.commit);
  expect(repository.read("src/a.ts")).toBe("new\n");
  expect(repository.git("status", "--porcelain")).toBe("?? src/notes.txt");
});

test("a branch that is not checked out moves alone", async () => {
  const { repository, request } = landing();
  repository.git("switch", "--create", "mine");
  repository.write({ "src/a.ts": "mine\n" });

  expect(await targetStatus(request)).toMatchObject({ checkout: null, dirtyPaths: [] });
  await fastForward(request);

  expect([repository.head(), repository.head("HEAD")]).toEqual([request.commit, request.expected]);
  expect(repository.read("src/a.ts")).toBe("mine\n");
});

test("staged and unstaged changes block the merge, even with autostash on", async () => {
  const { repository, request } = landing();
  repository.git("config", "merge.autoStash", "true");
  repository.write({ "b.ts": "mine\n", "読み me.md": "mine\n" });
  repository.git("add", "読み me.md");

  await expect(fastForward(request)).rejects.toMatchObject(
    failure(
      "TARGET_DIRTY",
      "main has uncommitted changes in b.ts, 読み me.md. Commit or stash them, then merge again.",
    ),
  );
  expect(repository.head()).toBe(request.expected);
  expect(repository.read("b.ts")).toBe("mine\n");
});

test.for(["--assume-unchanged", "--skip-worktree"])("an edit hidden by %s is not overwritten", async (flag) => {
  const { repository, request } = landing();
  repository.git("update-index", flag, "src/a.ts");
  repository.write({ "src/a.ts": "my own\n" });

  await expect(fastForward(request)).rejects.toMatchObject(failure("TARGET_DIRTY", "src/a.ts"));
  expect(repository.read("src/a.ts")).toBe("my own\n");
});

test.for([
  ["an untracked file", "new.ts", "new.ts", []],
  ["an ignored file", "env.local", "env.local", []],
  ["an ignored file where a folder must go", "x.local", "x.local/deep/a.ts", []],
  ["an ignored file in a folder where a file must go", "out/x.local", "out", []],
  ["an ignored file in a tracked folder that becomes a file", "src/x.local", "src", ["src"]],
] as const)("%s is never overwritten", async ([, mine, theirs, removed]) => {
  const { repository, request } = landing({ [theirs]: "theirs" }, [...removed]);
  repository.write({ [mine]: "mine" });

  expect(await targetStatus(request)).toMatchObject({ dirtyPaths: [], overwrittenPaths: [mine] });
  await expect(fastForward(request)).rejects.toMatchObject(failure("TARGET_DIRTY", mine));
  expect(repository.read(mine)).toBe("mine");
  expect(repository.head()).toBe(request.expected);
});

test("a link of the user's is not written through", async () => {
  const { repository, request } = landing({ "data/a.txt": "theirs" });
  symlinkSync(scratchFolder(), join(repository.path, "data"));

  expect(await targetStatus(request)).toMatchObject({ overwrittenPaths: ["data"] });
});

test("tracked files and folders may change places", async () => {
  const { repository, request } = landing({ src: "file", "b.ts/index.ts": "folder" }, ["src", "b.ts"]);

  await fastForward(request);

  expect(["src", "b.ts/index.ts"].map(repository.read)).toEqual(["file", "folder"]);
});

test("a merge that fails half way through its files puts them back", async () => {
  const { repository, request } = landing({ "a.ts": "new\n", "b.ts": "new\n", "src/a.ts": "unfetchable\n" });
  repository.write({ ".git/info/attributes": "src/a.ts filter=download\n" });
  repository.git("config", "filter.download.smudge", "grep old");
  repository.git("config", "filter.download.clean", "cat");
  repository.git("config", "filter.download.required", "true");

  await expect(fastForward(request)).rejects.toMatchObject(failure("GIT_FAILED", "filter download failed"));
  expect(repository.head()).toBe(request.expected);
  expect(repository.git("status", "--porcelain")).toBe("");
});

test("a branch checked out in another worktree is merged there, or said to be dirty there", async () => {
  const { repository, request } = landing();
  const other = openRepository(join(scratchFolder(), "other"));
  repository.git("switch", "--create", "mine");
  repository.git("worktree", "add", other.path, "main");
  other.write({ "b.ts": "mine\n" });

  await expect(fastForward(request)).rejects.toMatchObject(failure("TARGET_DIRTY", other.path));

  other.git("restore", "b.ts");
  await fastForward(request);

  expect([other.read("src/a.ts"), repository.read("src/a.ts")]).toEqual(["new\n", "old\n"]);
  expect(other.git("status", "--porcelain")).toBe("");
});

test("a checkout whose Git folder is elsewhere is merged in place", async () => {
  const { repository, request } = landing();
  repository.git("init", "--separate-git-dir", join(scratchFolder(), "store"));

  await fastForward(request);

  expect(repository.read("src/a.ts")).toBe("new\n");
});

test("nothing lands on a branch that moved, or from a commit that does not build on it", async () => {
  const { repository, request } = landing();
  const moved = repository.commit({ "b.ts": "later\n" });

  await expect(fastForward(request)).rejects.toMatchObject(failure("TARGET_MOVED", "has moved"));
  await expect(fastForward({ ...request, expected: moved })).rejects.toMatchObject(
    failure("TARGET_MOVED", "does not build on"),
  );
  expect(repository.head()).toBe(moved);
});

test("of two merges at once, exactly one lands", async () => {
  const { repository, request } = landing();
  const commits = [request.commit, commitAside(repository, { "c.ts": "c" })];

  const results = await Promise.allSettled(commits.map((commit) => fastForward({ ...request, commit })));

  expect(results.filter((result) => result.status === "rejected")).toMatchObject([{ reason: failure("TARGET_MOVED") }]);
  expect(repository.head()).toBe(commits[results.findIndex((result) => result.status === "fulfilled")]);
  expect(repository.git("status", "--porcelain")).toBe("");
});

test.for([
  ["rebase", (git) => expect(() => git("rebase", "side")).toThrow()],
  ["merge", (git) => git("merge", "--no-commit", "--strategy=ours", "side")],
  ["bisect", (git) => git("bisect", "start", "main", "main~2")],
] as const)("a %s of the branch blocks it, and no other branch", async ([operation, begin]) => {
  const repository = divergedRepository();
  const request = { root: repository.path, expected: repository.head(), commit: commitAside(repository, { b: "b" }) };
  repository.git("branch", "other");
  begin(repository.git);

  await expect(fastForward({ ...request, branch: "main" })).rejects.toMatchObject(
    failure("OPERATION_IN_PROGRESS", `git ${operation}`),
  );
  await fastForward({ ...request, branch: "other" });

  expect([repository.head(), repository.head("other")]).toEqual([request.expected, request.commit]);
});

test.for([
  ["branch.main.mergeOptions", "--squash --no-ff --no-commit --strategy=ours"],
  ["merge.ff", "false"],
  ["merge.verifySignatures", "true"],
  ["pull.twohead", "ours"],
] as const)("%s does not change how a merge lands", async ([key, value]) => {
  const { repository, request } = landing();
  repository.git("config", key, value);

  await fastForward(request);

  expect(repository.head()).toBe(request.commit);
  expect(repository.git("status", "--porcelain")).toBe("");
});

test.for(["index.lock", "HEAD.lock", "refs/heads/main.lock"])("a leftover %s is named and kept", async (name) => {
  const { repository, request } = landing();
  const lock = join(repository.path, ".git", name);
  repository.write({ [`.git/${name}`]: "" });

  await expect(fastForward(request)).rejects.toMatchObject(failure("OPERATION_IN_PROGRESS", lock));
  expect(repository.read("src/a.ts")).toBe("old\n");
  expect(existsSync(lock)).toBe(true);

  rmSync(lock);
  await fastForward(request);
  expect(repository.head()).toBe(request.commit);
});
