import { listTree, modes } from "../../../git-engine/trees.ts";
import { paragraphs, quoted } from "../quoting.ts";
import type { Neighbour, Surroundings } from "./host.ts";
import { byRelevance, listing } from "./sources.ts";

/** Tells the model which stars and copies are open to it. */
export async function describeOffers(
  { starrable, neighbours }: Surroundings,
  task: string,
  maxChars: number,
): Promise<string> {
  const projects: string[] = [];

  for (const neighbour of neighbours) {
    const paths = listing(byRelevance(await filesOf(neighbour), task), maxChars / neighbours.length);
    projects.push(quoted("other_project", `address: ${neighbour.address}\n${paths}`));
  }

  return paragraphs(
    starrable.length > 0 && `In \`stars\` you may list projects that you find valuable, from: ${starrable.join(", ")}.`,
    projects.length > 0 &&
      "If the task needs a file of a project below, copy it unchanged: list it in `copies` with `project` (the address), `source_path` and a new `path` here.",
    ...projects,
  );
}

/** Its ordinary files at the offered commit. */
export async function filesOf({ root, commit }: Neighbour): Promise<string[]> {
  const entries = await listTree(root, ["-r", commit]);

  return entries.filter(({ mode }) => mode !== modes.link && mode !== modes.submodule).map(({ path }) => path);
}
