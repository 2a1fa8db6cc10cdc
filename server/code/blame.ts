import { and, eq, lte, type SQL } from "drizzle-orm";
import type { Entry } from "../../git-engine/browse.ts";
import { type BlameSpan, blame } from "../../git-engine/history.ts";
import { InvalidStateError } from "../errors.ts";
import { limits } from "../limits.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { Deliveries, deliveries } from "../tables/pulls.ts";
import { Versions, versions } from "../tables/versions.ts";
import { contentOf } from "./files.ts";
import type { Snapshot } from "./snapshots.ts";

/** What Wardroom knows of a commit. One that was made outside it has neither. */
export interface Provenance {
  versionId: number | null;
  deliveryId: number | null;
}

export interface Blame {
  spans: (BlameSpan & Provenance)[];
  complete: boolean;
}

/** Where each shown line of a file came from, in order of line. Null for anything but text. */
export async function blameOf(reader: Reader, { project, commit }: Snapshot, entry: Entry): Promise<Blame | null> {
  const content = await contentOf(project.path, entry);
  if (content?.format !== "TEXT") return null;
  if (content.lineCount === 0) return { spans: [], complete: true };

  if (entry.path.includes("\uFFFD"))
    throw new InvalidStateError(
      `The name of ${entry.path} is not UTF-8, so Git cannot be asked about it. Rename it to trace its lines.`,
    );

  const deadline = Date.now() + limits.blameMs;
  const spans: BlameSpan[] = [];

  for await (const span of blame(project.path, commit, entry.path, content.lineCount)) {
    spans.push(span);
    if (Date.now() > deadline) break;
  }

  const provenance = provenanceIn(reader, project, [...new Set(spans.map((span) => span.commit))]);

  return {
    spans: spans.sort((a, b) => a.from - b.from).map((span) => ({ ...span, ...provenance(span.commit) })),
    complete: spans.reduce((sum, { from, to }) => sum + to - from + 1, 0) === content.lineCount,
  };
}

/** A fork keeps its origin's commits, so a line from before the fork leads to the origin's version and task. */
export function provenanceIn(reader: Reader, project: Project, commits: string[]): (commit: string) => Provenance {
  const landed = new Map<string, number>();
  const delivered = new Map<string, number>();

  for (const { projectId, reach } of ancestryOf(reader, project)) {
    const ownVersions = and(eq(versions.projectId, projectId), reach, among(versions.commit, commits));
    const ownDeliveries = and(eq(deliveries.projectId, projectId), among(deliveries.commit, commits));

    // A fork's v0 gives way to the origin's merge that made the same commit.
    for (const { id, commit, number } of Versions.where(reader, ownVersions)) {
      if (number > 0 || !landed.has(commit)) landed.set(commit, id);
    }
    for (const { id, commit } of Deliveries.where(reader, ownDeliveries)) delivered.set(commit, id);
  }

  return (commit) => ({ versionId: landed.get(commit) ?? null, deliveryId: delivered.get(commit) ?? null });
}

/** A project, then each that it descends from, with the versions of it that came before the fork. */
function ancestryOf(reader: Reader, project: Project, reach?: SQL): { projectId: number; reach?: SQL }[] {
  const { id, originProjectId, originVersionId } = project;
  const origins =
    originProjectId === null || originVersionId === null
      ? []
      : ancestryOf(reader, Projects.get(reader, originProjectId), lte(versions.id, originVersionId));

  return [{ projectId: id, reach }, ...origins];
}
