import type { Place } from "./environment.ts";
import { tryGit } from "./run.ts";

const standIn = {
  GIT_AUTHOR_NAME: "Wardroom",
  GIT_AUTHOR_EMAIL: "wardroom@localhost",
  GIT_COMMITTER_NAME: "Wardroom",
  GIT_COMMITTER_EMAIL: "wardroom@localhost",
};

/** The place for a command that commits: as the user, or as Wardroom when they have not told Git who they are. */
export async function withAuthor(root: string): Promise<Place> {
  // Otherwise Git makes up an address from the login and the machine's name.
  const place = { path: root, config: { "user.useConfigOnly": "true" } };
  const answers = await Promise.all([
    tryGit(place, ["var", "GIT_AUTHOR_IDENT"]),
    tryGit(place, ["var", "GIT_COMMITTER_IDENT"]),
  ]);

  return answers.every((answer) => answer.ok) ? place : { ...place, variables: standIn };
}
