import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { RepositoryError } from "./errors.ts";
import { notesRef } from "./notes.ts";
import { explainFailedCopy } from "./partial-clone.ts";
import { git, gitValue } from "./run.ts";

export interface BundleContent {
  /** The branch that a clone checks out. */
  head: string;
  /** Full ref names, and the commit of each. */
  refs: { ref: string; commit: string }[];
  notes: { commit: string; text: string }[];
  /** When the notes were last written, in Unix milliseconds. */
  notedAt: number;
}

/** Git bundles a shallow clone without complaint, and then cannot clone the bundle. */
export async function requireWholeHistory(root: string): Promise<void> {
  if ((await gitValue(root, ["rev-parse", "--is-shallow-repository"])) === "true") {
    throw new RepositoryError(
      "OBJECT_MISSING",
      `${root} is a shallow clone, and a bundle needs the whole history. Run \`git fetch --unshallow\` there first. A fork has no remote, so add the URL of a full copy.`,
    );
  }
}

/**
 * Writes a bundle into an empty folder and returns its path. A bundle can only name refs that exist,
 * so they are made in a scratch repository that borrows the objects, and the real one is only read.
 */
export async function writeBundle(root: string, folder: string, content: BundleContent): Promise<string> {
  const scratch = join(folder, "scratch.git");
  const file = join(folder, "export.bundle");
  const [format, objects] = await Promise.all([
    gitValue(root, ["rev-parse", "--show-object-format"]),
    gitValue(root, ["rev-parse", "--path-format=absolute", "--git-path", "objects"]),
  ]);

  await git(folder, ["init", "--bare", `--object-format=${format}`, `--initial-branch=${content.head}`, scratch]);
  await writeFile(join(scratch, "objects/info/alternates"), `${objects}\n`);

  const place = { path: scratch, variables: { GIT_DIR: scratch } };
  await git(place, ["fast-import"], importScript(content));
  await git(place, ["bundle", "create", "--quiet", file, "--all"]).catch(async (error) => {
    throw await explainFailedCopy(root, error);
  });

  return file;
}

function importScript({ refs, notes, notedAt }: BundleContent): string {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const resets = refs.map(({ ref, commit }) => `reset ${ref}\nfrom ${commit}\n`);
  if (notes.length === 0) return resets.join("");

  return [
    ...resets,
    `commit ${notesRef}\ncommitter Wardroom <wardroom@localhost> ${Math.floor(notedAt / 1000)} +0000\n`,
    data("Receipts\n"),
    ...notes.map(({ commit, text }) => `N inline ${commit}\n${data(text)}`),
  ].join("");
}
