import { RepositoryError } from "./errors.ts";
import { tryGit } from "./run.ts";

/** Why copying a history failed. Git blames corruption for the old files that a partial clone never downloaded. */
export async function explainFailedCopy(root: string, error: unknown): Promise<unknown> {
  const isMissing =
    error instanceof RepositoryError && /promisor remote|unable to read [0-9a-f]{40}/.test(error.message);
  if (!isMissing || !(await tryGit(root, ["config", "--get-regexp", "^remote\\..*\\.promisor$"])).ok) return error;

  return new RepositoryError(
    "OBJECT_MISSING",
    `${root} is a partial clone, and this needs every file of its history. Run \`git fetch --refetch --no-filter\` there, then try again.`,
    { cause: error },
  );
}
