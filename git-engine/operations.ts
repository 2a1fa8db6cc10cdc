import { join } from "node:path";
import { entryAt, stateFile } from "./disk.ts";

/** In order: a rebase that stopped on a merge or a pick leaves their files too. */
const markers = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
  ["BISECT_LOG", "bisect"],
] as const;

/** The Git command that a worktree is in the middle of. */
export async function operationIn(gitDir: string): Promise<string | null> {
  for (const [marker, operation] of markers) {
    if (await entryAt(join(gitDir, marker))) {
      return operation;
    }
  }

  // Between the commits of a series, only the list of remaining steps shows it.
  const steps = await stateFile(join(gitDir, "sequencer/todo"));
  if (!steps) {
    return null;
  }

  return steps.startsWith("revert") ? "revert" : "cherry-pick";
}

/** Whether a rebase or bisect in this worktree will come back to the branch, though HEAD is not on it now. */
export async function holdsBranch(gitDir: string, branch: string): Promise<boolean> {
  const files = ["rebase-merge/head-name", "rebase-merge/update-refs", "rebase-apply/head-name"];
  const rebased = await Promise.all(files.map((file) => stateFile(join(gitDir, file))));
  const bisected = await stateFile(join(gitDir, "BISECT_START"));

  return bisected === branch || rebased.some((text) => text.split("\n").includes(`refs/heads/${branch}`));
}

/** Says that an operation is unfinished, and how to end it. */
export function describeOperation(operation: string, subject: string): string {
  const ending = operation === "bisect" ? "git bisect reset" : `git ${operation} --abort`;

  return `${subject} is in the middle of a git ${operation}. Finish it or run "${ending}", then try again.`;
}
