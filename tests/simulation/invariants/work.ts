import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isUnsettled } from "../records.ts";
import { BRANCHES, filesIn, readGitFile } from "../sample.ts";
import { invariant } from "../violation.ts";

const reachable = invariant("Every delivery is reachable");
const kept = invariant("No work is lost");
const untouched = invariant("The user's files are untouched");

export function checkDeliveries({ root, ledger, records }) {
  for (const { id, ref, commit } of records.deliveries) {
    if (!ledger.deliveries.has(id)) ledger.deliveries.set(id, { ref, commit });
  }

  for (const [id, { ref, commit }] of ledger.deliveries) {
    reachable.equal(records.deliveries.find((row) => row.id === id)?.commit, commit, `The commit of delivery ${id}`);
    reachable.equal(readGitFile(root, ref), commit, `The ref of delivery ${id}`);
  }
}

/** What was in a worktree is still there, or in a commit that a ref holds. */
export function checkWorktrees(world) {
  const { root, ledger, records, readCommit } = world;
  const refs = [...records.deliveries, ...records.keptWork].map(({ ref }) => readGitFile(root, ref));
  const starts = [
    ...records.tasks.map((task) => task.baseCommit),
    ...records.integrations.map((row) => row.draftCommit),
  ];
  const saved = [...refs, ...starts].filter(Boolean).map((commit) => readCommit(commit).files);

  for (const { path, name, content } of ledger.handEdits) {
    const isSafe = saved.some((files) => files[name] === content) || existsSync(join(path, name));
    kept.holds(isSafe, `The user's ${name} is neither in its worktree nor in a commit.`);
  }

  for (const [path, files] of ledger.doomed) {
    const isSafe = existsSync(path) || saved.some((held) => isDeepStrictEqual(held, files));
    kept.holds(isSafe, `${path} was removed with files that no commit holds.`);
  }

  const cleaned = records.steps
    .filter((step) => step.kind === "cleanup" && isUnsettled(step))
    .map((step) => step.taskId);
  const worktrees = [...records.tasks.map((task) => ({ ...task, taskId: task.id })), ...records.integrations];

  for (const { taskId, worktreePath: path } of worktrees.filter(({ worktreePath }) => worktreePath)) {
    if (!cleaned.includes(taskId)) kept.holds(existsSync(path), `${path} is gone, and nobody asked for that.`);
    else if (existsSync(path)) ledger.doomed.set(path, filesIn(path));
  }
}

export function checkUserFolder({ root, ledger, readCommit }) {
  untouched.equal(filesIn(root), { ...readCommit(ledger.tips.main).files, ...ledger.dirty }, "The user's folder");
  untouched.equal(readGitFile(root, "HEAD"), "ref: refs/heads/main", "HEAD");
  untouched.equal(readdirSync(join(root, ".git/refs/heads")), BRANCHES, "The list of branches");
}

/** Git's own opinion, which is too dear to ask at each step. */
export function checkRepository({ repository, ledger }) {
  const held = repository.git("rev-list", "--objects", "--glob=refs/wardroom");
  for (const [id, { commit }] of ledger.deliveries) reachable.holds(held.includes(commit), `Git lacks delivery ${id}.`);

  untouched.equal(repository.git("status", "--porcelain"), "", "With nothing unsaved, Git's status");
}
