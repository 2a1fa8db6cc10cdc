import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import contentDisposition from "content-disposition";
import { type Entry, findEntry } from "../../git-engine/browse.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { streamGit } from "../../git-engine/run.ts";
import { imageTypeOf } from "../code/files.ts";
import { type Snapshot, snapshotAt } from "../code/snapshots.ts";
import { ExpectedError } from "../errors.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { refuse } from "./responses.ts";

export const FILE_DOWNLOADS = "/downloads/files/";

/** Followed by an encoded path, this downloads that file. */
export function fileDownloadPrefix({ project, commit }: Snapshot): string {
  return `${FILE_DOWNLOADS}${project.id}/${commit}?path=`;
}

/** Streams a file of a project's commit, whatever its size. */
export async function sendProjectFile(reader: Reader, url: URL, response: ServerResponse): Promise<void> {
  const file = await findFile(reader, url);
  if (!file) return refuse(response, 404, "NOT_FOUND", "There is no such file at this commit.");

  response.writeHead(200, {
    "Content-Type": imageTypeOf(file.name) ?? "application/octet-stream",
    "Content-Disposition": contentDisposition(file.name),
    // Whatever it holds, it must never run as a page of this origin.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "Cache-Control": "private, max-age=3600, immutable",
  });
  await pipeline(streamGit(file.root, ["cat-file", "blob", file.object]), response);
}

async function findFile(reader: Reader, url: URL): Promise<(Entry & { root: string }) | null> {
  const [, projectId, at] = /^(\d{1,15})\/([0-9a-f]+)$/.exec(url.pathname.slice(FILE_DOWNLOADS.length)) ?? [];
  if (!at) return null;

  try {
    const { project, commit } = await snapshotAt(reader, Projects.get(reader, Number(projectId)), at);
    const entry = await findEntry(project.path, commit, url.searchParams.get("path") ?? "");

    return entry?.kind === "FILE" ? { ...entry, root: project.path } : null;
  } catch (error) {
    if (error instanceof ExpectedError || error instanceof RepositoryError) return null;
    throw error;
  }
}
