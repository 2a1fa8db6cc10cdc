import { git, joinRecords, tryGit } from "./run.ts";

/** What a ref holds. Only a full name finds it: revision syntax and patterns do not. */
export async function readRef(root: string, ref: string): Promise<string | null> {
  if (ref.includes("\0")) {
    return null;
  }

  const { stdout } = await tryGit(root, ["show-ref", "--verify", "--hash", ref]);

  return stdout.trim() || null;
}

/** Moves a ref only if it still holds `from`; null means that it must not exist yet. */
export async function swapRef(root: string, move: { ref: string; from: string | null; to: string }): Promise<void> {
  const step = move.from ? [`update ${move.ref}`, move.to, move.from] : [`create ${move.ref}`, move.to];
  const args = ["update-ref", "-m", "wardroom", "--no-deref", "-z", "--stdin"];

  await git(root, args, joinRecords(["start", ...step, "commit"]));
}
