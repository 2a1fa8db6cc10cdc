import { withAuthor } from "./author.ts";
import { git } from "./run.ts";
import { resolveObject } from "./trees.ts";

export const notesRef = "refs/notes/wardroom";

/** Attaches a text to a commit under Wardroom's own notes, in place of any earlier one there. */
export async function writeNote(root: string, commit: string, text: string): Promise<void> {
  const [author, id] = await Promise.all([withAuthor(root), resolveObject(root, commit, "commit")]);

  await git(author, ["notes", `--ref=${notesRef}`, "add", "--force", "--file=-", id], text);
}
