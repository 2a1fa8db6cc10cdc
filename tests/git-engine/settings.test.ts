import { mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changedFiles, readPatch } from "../../git-engine/diff.ts";
import { fastForward, targetStatus } from "../../git-engine/land.ts";
import { pinCommit } from "../../git-engine/pin.ts";
import { inspectRepository, makeFirstCommit } from "../../git-engine/repository.ts";
import { setVariables } from "../support/environment.ts";
import { createRepository, type Repository, scratchFolder } from "../support/repository.ts";
import { worktreeOf, writeScript } from "./samples.ts";

const nobody = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: undefined,
  GIT_AUTHOR_EMAIL: undefined,
  GIT_COMMITTER_NAME: undefined,
  GIT_COMMITTER_EMAIL: undefined,
};

/** Takes one edit from a new worktree to the branch. */
async function deliver(repository: Repository) {
  const root = repository.path;
  const parent = repository.head();
  const work = await worktreeOf(repository);
  work.write({ "読み me.md": "one\n\nthree\n" });

  const { tree } = await work.snapshot();
  const commit = await pinCommit({ root, tree, parent, message: "Edit", ref: "refs/wardroom/1" });
  await fastForward({ root, branch: "main", expected: parent, commit });

  return { root, from: parent, to: commit };
}

test("no hook or file monitor runs, from the first commit to the merge", async () => {
  const repository = createRepository(undefined, { commit: false });
  const traces = scratchFolder();
  const hooks = join(repository.path, ".git/hooks");
  mkdirSync(hooks, { recursive: true });
  const committing = ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit", "reference-transaction"];
  for (const hook of [...committing, "post-checkout", "post-merge", "post-index-change", "monitor"]) {
    writeScript(join(hooks, hook), `touch "${traces}/${hook}"; exit 1`);
  }
  repository.git("config", "core.fsmonitor", join(hooks, "monitor"));

  await makeFirstCommit(repository.path);
  const { to } = await deliver(repository);

  expect(repository.head()).toBe(to);
  expect(readdirSync(traces)).toEqual([]);
});

test("with signing on, no key and no name, commits are unsigned and by Wardroom", async () => {
  setVariables(nobody);
  const repository = createRepository(undefined, { commit: false });
  repository.git("config", "commit.gpgSign", "true");
  repository.git("config", "gpg.program", "false");
  const config = repository.read(".git/config");

  await makeFirstCommit(repository.path);
  await deliver(repository);

  expect(repository.git("log", "--format=%an %cn %G?")).toBe("Wardroom Wardroom N\nWardroom Wardroom N");
  expect(repository.read(".git/config")).toBe(config);
});

test("a user who has a name commits under it", async () => {
  setVariables(nobody);
  const repository = createRepository();
  repository.git("config", "user.name", "Local User");
  repository.git("config", "user.email", "local@example.com");

  await deliver(repository);

  expect(repository.git("log", "-1", "--format=%an <%ae>")).toBe("Local User <local@example.com>");
});

test("display settings and diff drivers do not change what is read", async () => {
  const repository = createRepository({ ".gitattributes": "*.md diff=prose\n", "読み me.md": "one\n\ntwo\n" });
  setVariables({ GIT_EXTERNAL_DIFF: "false", GIT_DIFF_OPTS: "-u0", EDITOR: "false", PAGER: "false" });
  for (const [key, value] of Object.entries({
    "color.ui": "always",
    "color.diff": "always",
    "color.branch": "always",
    "core.quotePath": "true",
    "diff.noprefix": "true",
    "diff.external": "false",
    "diff.suppressBlankEmpty": "true",
    "diff.prose.command": "false",
    "diff.prose.textconv": "false",
    "status.showUntrackedFiles": "no",
  })) {
    repository.git("config", key, value);
  }

  const { root, from, to } = await deliver(repository);
  const { text } = await readPatch({ root, from, to, maxBytes: 1000 });

  expect(text).toContain("--- a/読み me.md\t\n+++ b/読み me.md\t\n@@ -1,3 +1,3 @@\n one\n \n-two\n+three\n");
  expect(await changedFiles(root, from, to)).toMatchObject([{ path: "読み me.md", additions: 1, deletions: 1 }]);
  expect(await inspectRepository(root)).toMatchObject({ branch: "main", branches: ["main"] });
});

test("variables inherited from another repository's hook do not redirect anything", async () => {
  const repository = createRepository();
  const other = createRepository({ "other.txt": "other" });
  const refs = other.git("show-ref");
  setVariables({
    GIT_DIR: join(other.path, ".git"),
    GIT_WORK_TREE: other.path,
    GIT_INDEX_FILE: join(other.path, ".git/index"),
    GIT_OBJECT_DIRECTORY: join(other.path, ".git/objects"),
    GIT_CONFIG_PARAMETERS: "'core.bare=true'",
  });

  const { to } = await deliver(repository);

  expect(repository.head()).toBe(to);
  expect(other.git("show-ref")).toBe(refs);
  expect(other.git("status", "--porcelain")).toBe("");
});

test("looking at a repository does not rewrite its index", async () => {
  const repository = createRepository();
  const index = () => readFileSync(join(repository.path, ".git/index"));
  utimesSync(join(repository.path, "README.md"), 1, 1);
  const before = index();

  await inspectRepository(repository.path);
  await targetStatus({ root: repository.path, branch: "main", commit: "main" });
  await (await worktreeOf(repository)).snapshot();

  expect(index()).toEqual(before);
});
