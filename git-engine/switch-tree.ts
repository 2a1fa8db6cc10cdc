import type { Settings } from "./environment.ts";
import type { Checkout } from "./layout.ts";
import { withPrivateIndex } from "./private-index.ts";
import { gitFailure, tryAbortable, tryGit } from "./run.ts";

interface Options {
  config?: Settings;
  signal?: AbortSignal;
}

/** Turns files that are the tree `from` into the tree `to`, which may download. HEAD and the index stay. */
export async function switchTree(checkout: Checkout, from: string, to: string, options: Options): Promise<void> {
  try {
    await writeFiles(checkout, from, to, options);
  } catch (error) {
    // Git removes a file before it has the new content, and the next attempt would take that for somebody's edit.
    await writeFiles(checkout, to, from, { config: options.config }).catch(() => {});

    throw error;
  }
}

function writeFiles(checkout: Checkout, from: string, to: string, { config, signal }: Options): Promise<void> {
  return withPrivateIndex(checkout, from, async (place) => {
    // Knowing which files are as they should be spares them from being written again.
    await tryGit(place, ["update-index", "-q", "--refresh"]);

    const args = ["read-tree", "--reset", "-u", to];
    const { ok, stderr } = await tryAbortable({ ...place, config: { ...place.config, ...config } }, args, signal);
    if (!ok) throw gitFailure(place, args, stderr);
  });
}
