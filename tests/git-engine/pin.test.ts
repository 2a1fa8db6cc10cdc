import { chmodSync, linkSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pinCommit } from "../../git-engine/pin.ts";
import { leftovers } from "../../git-engine/worktrees.ts";
import { createRepository } from "../support/repository.ts";
import { commitAside, failure, filesOf, worktreeOf } from "./samples.ts";

test("a snapshot is the tree that git add would make", async () => {
  const files = { ".gitignore": "*.log\n", edit: "1", gone: "1", run: "1", "dir/a": "1", file: "1", "linked/a": "1" };
  const work = await worktreeOf(createRepository({ ...files, '"odd\\\nname': "1", pointer: "1" }));
  for (const name of ["gone", "dir", "file", "linked", "pointer"]) {
    rmSync(join(work.path, name), { recursive: true });
  }
  work.write({
    edit: "2",
    dir: "2",
    "file/a": "2",
    "資料/読み me.md": "2",
    "-n": "2",
    "x.log": "2",
    '"odd\\\nname': "2",
  });
  chmodSync(join(work.path, "run"), 0o755);
  symlinkSync("file", join(work.path, "linked"));
  symlinkSync("nowhere", join(work.path, "pointer"));

  const snapshot = await work.snapshot();

  expect(work.git("diff", "--cached", "--name-only")).toBe("");
  work.git("add", "--all");
  expect(snapshot).toEqual({ tree: work.git("write-tree"), changed: true });
});

test("a rename that changes only case is seen, though Git is told to ignore case", async () => {
  const repository = createRepository({ "button.ts": "1", "lib/a": "2", "Docs/a": "3", "docs/b": "4" });
  repository.git("config", "core.ignoreCase", "true");
  const work = await worktreeOf(repository);
  const at = (name) => join(work.path, name);

  renameSync(at("button.ts"), at("Button.ts"));
  // A disk that ignores case finds a file under both names, as it does these links.
  mkdirSync(at("Lib"));
  linkSync(at("lib/a"), at("Lib/a"));
  linkSync(at("docs/b"), at("Docs/b"));

  expect(filesOf(repository, (await work.snapshot()).tree)).toEqual(["Button.ts", "Docs/a", "Lib/a", "docs/b"]);
});

test("an agent that changes nothing, or undoes its change, has no delivery", async () => {
  const repository = createRepository({ ".gitignore": "*.log\n", a: "1" });
  const work = await worktreeOf(repository);
  work.commit({ a: "2" });
  work.write({ a: "1", "debug.log": "noise" });

  expect(await work.snapshot()).toEqual({ tree: repository.head("main^{tree}"), changed: false });
});

test.for([
  ["switches branch and commits", (work) => [work.git("switch", "--create", "mine"), work.commit({})]],
  ["starts an orphan branch", (work) => work.git("checkout", "--orphan", "mine")],
  ["empties the index", (work) => work.git("read-tree", "--empty")],
  ["hides its edit", (work) => work.git("update-index", "--assume-unchanged", "a")],
  ["deletes .git", (work) => rmSync(join(work.path, ".git"))],
  ["points .git elsewhere", (work) => work.write({ ".git": `gitdir: ${createRepository().path}/.git\n` })],
  ["makes a new .git", (work) => [rmSync(join(work.path, ".git")), work.git("init")]],
] as const)("the right tree is found when the agent %s", async ([, act]) => {
  const repository = createRepository({ a: "1", b: "1" });
  const wanted = commitAside(repository, { a: "2", c: "3" });
  const work = await worktreeOf(repository);
  work.write({ a: "2", c: "3" });
  act(work);
  const refs = repository.git("for-each-ref");

  expect(await work.snapshot()).toEqual({ tree: repository.head(`${wanted}^{tree}`), changed: true });
  expect(repository.git("for-each-ref")).toBe(refs);
});

test("what set-up left stays out, unless the agent changed the tracked file again", async () => {
  const repository = createRepository({ lock: "base", config: "base", stale: "base" });
  const work = await worktreeOf(repository);
  work.write({ lock: "set-up", config: "set-up", "deps/a.js": "a", stamp: "1" });
  work.git("init", "deps/cloned");
  rmSync(join(work.path, "stale"));
  const left = await leftovers(work.request);
  expect(await work.snapshot(left)).toMatchObject({ changed: false });

  work.write({ config: "agent", "deps/b.js": "b", "deps.md": "agent", stamp: "2" });
  const { tree } = await work.snapshot(left);

  expect(repository.git("diff", "--name-status", "main", tree)).toBe("M\tconfig\nA\tdeps.md");
  expect(repository.git("show", `${tree}:config`)).toBe("agent");
});

test("a repository that the agent made fails by name, and its files count once .git is gone", async () => {
  const repository = createRepository();
  const work = await worktreeOf(repository);
  work.write({ "apps/web/index.js": "code" });
  work.git("init", "apps/web");

  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", "Remove apps/web/.git"));

  rmSync(join(work.path, "apps/web/.git"), { recursive: true });
  expect(filesOf(repository, (await work.snapshot()).tree)).toContain("apps/web/index.js");
});

test("a worktree that was made sparse, deleted or replaced by a link is damaged", async () => {
  const repository = createRepository({ "a/one": "1", "b/two": "2" });
  const work = await worktreeOf(repository);

  work.git("sparse-checkout", "set", "a");
  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", "sparse"));

  rmSync(work.path, { recursive: true });
  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", work.path));

  symlinkSync(repository.path, work.path);
  await expect(work.snapshot()).rejects.toMatchObject(failure("WORKTREE_DAMAGED", work.path));
});

function delivery() {
  const repository = createRepository();
  const tree = repository.head(`${commitAside(repository, { a: "1" })}^{tree}`);
  const request = { root: repository.path, tree, parent: repository.head(), message: "Add a", ref: "refs/wardroom/1" };

  return { repository, request };
}

test("a pin is one commit under one new ref, whatever its message", async () => {
  const { repository, request } = delivery();
  const message = `--amend 日本語\n\n# kept\n${"long ".repeat(60_000)}end`;

  const commit = await pinCommit({ ...request, message });

  expect(repository.git("log", "-1", "--format=%T %P %B", commit)).toBe(`${request.tree} ${request.parent} ${message}`);
  expect(repository.git("show-ref")).toBe(`${request.parent} refs/heads/main\n${commit} refs/wardroom/1`);
});

test("pinning again, even at the same moment, gives the first commit", async () => {
  const { repository, request } = delivery();

  const together = await Promise.all([pinCommit(request), pinCommit({ ...request, message: "" })]);
  const later = await pinCommit({ ...request, message: "Worded differently" });

  expect([...together, later]).toEqual(Array(3).fill(repository.head(request.ref)));
});

test("a pin never overwrites a ref, or writes outside its own", async () => {
  const { repository, request } = delivery();
  const first = await pinCommit(request);
  const refs = repository.git("show-ref");

  for (const other of [
    { tree: repository.head("main^{tree}") },
    { parent: first },
    { ref: "refs/heads/new" },
    { ref: "refs/wardroom/../heads/new" },
  ]) {
    await expect(pinCommit({ ...request, ...other })).rejects.toMatchObject(failure("GIT_FAILED"));
  }

  expect(repository.git("show-ref")).toBe(refs);
});
