import { gitFailure, tryGit } from "./run.ts";

export interface Marker {
  path: string;
  line: number;
  text: string;
}

const markerPattern = "^((<{7,}|>{7,}|[|]{7,})([[:space:]].*)?|={7}[[:space:]]*)$";

/** Keeps a command line within what every system allows. */
const pathsPerCall = 200;

/** The lines of these files that look like conflict markers, beyond those that the two sides held already. */
export async function newMarkers(request: {
  root: string;
  tree: string;
  paths: string[];
  base: string;
  sides: [string, string];
}): Promise<Marker[]> {
  const { root, paths } = request;
  const found = await findMarkers(root, request.tree, paths);
  const marked = [...new Set(found.map(({ path }) => path))];

  const [inBase, inOne, inOther] = await Promise.all(
    [request.base, ...request.sides].map(async (commit) => tally(await findMarkers(root, commit, marked))),
  );
  const inTree = tally(found);

  return found.filter((marker) => {
    const [now = 0, base = 0, one = 0, other = 0] = [inTree, inBase, inOne, inOther].map((counts) =>
      counts?.get(keyOf(marker)),
    );

    return now > Math.max(one, other, one + other - base);
  });
}

async function findMarkers(root: string, tree: string, paths: string[]): Promise<Marker[]> {
  const markers: Marker[] = [];

  for (let start = 0; start < paths.length; start += pathsPerCall) {
    // A file marked as binary for diffs, as lock files often are, is still merged as text.
    const options = ["-z", "-n", "-E", "--text", "--no-column", "--no-color", "-e", markerPattern];
    const args = ["grep", ...options, tree, "--", ...paths.slice(start, start + pathsPerCall)];
    const { ok, stdout, stderr } = await tryGit(root, args);

    // Finding nothing fails without a word.
    if (!ok && stderr) throw gitFailure(root, args, stderr);

    for (const [, path = "", line, text = ""] of stdout.matchAll(/[0-9a-f]+:([^\0]+)\0(\d+)\0([^\n]*)\n/g)) {
      markers.push({ path, line: Number(line), text: text.trimEnd() });
    }
  }

  return markers;
}

function keyOf({ path, text }: Marker): string {
  return `${path}\0${text}`;
}

function tally(markers: Marker[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of markers.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);

  return counts;
}
