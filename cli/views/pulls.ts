import type { Api } from "../client/api.ts";
import { allNodes, type Connection, newestNodes, nodesOf } from "../client/pages.ts";
import { type ProjectOptions, requireNumbered, requireProject } from "./projects.ts";

export type PullFilter = "open" | "closed" | "merged" | "all";

export interface PullSummary {
  id: string;
  project: string;
  number: number;
  title: string;
  state: string;
  task: number;
  taskState: string;
  targetBranch: string;
  commit: string;
  createdAt: string;
}

export interface Finding {
  path: string;
  side: string;
  line: number;
  problem: string;
  evidence: string;
  consequence: string;
  fix: string;
}

export interface PullDetails extends PullSummary {
  baseCommit: string;
  summary: string;
  files: { path: string; previousPath: string | null; status: string; additions: number; deletions: number }[];
  checks: { command: string; status: string; exitCode: number | null }[];
  review: { verdict: string; summary: string; findings: Finding[]; limitations: string[] } | null;
  /** What stands between it and a merge, besides the user's word. */
  blockers: { kind: string; message: string }[];
  version: number | null;
}

interface PullNode extends Pick<PullSummary, "id" | "number" | "title" | "state" | "targetBranch" | "createdAt"> {
  project: { address: string };
  task: { number: number; state: string };
  delivery: { commit: string };
}

interface DetailedNode extends PullNode {
  mergeBlockers: PullDetails["blockers"];
  version: { number: number } | null;
  delivery: Pick<PullDetails, "commit" | "baseCommit" | "summary" | "review"> & {
    id: string;
    checks: Connection<PullDetails["checks"][number]>;
  };
}

const PULL =
  "id project { address } number title state task { number state } targetBranch delivery { commit } createdAt";

const DETAILS = `${PULL} mergeBlockers { kind message } version { number }
  delivery {
    id baseCommit summary
    checks { edges { node { command status exitCode } } }
    review { verdict summary limitations findings { path side line problem evidence consequence fix } }
  }`;

const FILE = "path previousPath status additions deletions";

/** Newest first. */
export async function readPulls(
  api: Api,
  project: ProjectOptions,
  state: PullFilter,
  limit: number,
): Promise<{ pullRequests: PullSummary[]; hasMore: boolean }> {
  const on = { type: "Project", ...(await requireProject(api, project)) };
  const filter = state === "all" ? "" : `states: [${state.toUpperCase()}]`;
  const { nodes, hasMore } = await newestNodes<PullNode>(
    api,
    { on, field: "pullRequests", filter, selection: PULL },
    limit,
  );

  return { pullRequests: nodes.map(summarizePull), hasMore };
}

/** The delivery's id lets a caller read the diff of the very commit that was described. */
export async function readPull(
  api: Api,
  project: ProjectOptions,
  number: number,
): Promise<{ pull: PullDetails; deliveryId: string }> {
  const node = await requireNumbered<DetailedNode>(api, project, { field: "pullRequest", number, selection: DETAILS });
  const { id, baseCommit, summary, checks, review } = node.delivery;
  const files = await allNodes<PullDetails["files"][number]>(api, {
    on: { type: "Delivery", id },
    field: "files",
    selection: FILE,
  });
  const findings = review?.findings.map((finding) => ({ ...finding, side: finding.side.toLowerCase() })) ?? [];
  const blockers = node.state === "OPEN" ? node.mergeBlockers.filter(({ kind }) => kind !== "NOT_ACCEPTED") : [];

  const pull = {
    ...summarizePull(node),
    baseCommit,
    summary,
    files: files.map((file) => ({ ...file, status: file.status.toLowerCase() })),
    checks: nodesOf(checks).map((check) => ({ ...check, status: check.status.toLowerCase() })),
    review: review?.verdict ? { ...review, verdict: review.verdict.toLowerCase(), findings } : null,
    blockers: blockers.map(({ kind, message }) => ({ kind: kind.toLowerCase(), message })),
    version: node.version?.number ?? null,
  };

  return { pull, deliveryId: id };
}

/** A file's diff in the slices that the server gives. It is for reading: a very long line is cut. */
export async function* readDiff(api: Api, deliveryId: string, path: string): AsyncGenerator<string> {
  type Answer = { node: { patch: { text: string; binary: boolean; sliceCount: number } | null } };
  const query = `query ($deliveryId: ID!, $path: String!, $slice: Int) {
    node(id: $deliveryId) { ... on Delivery { patch(path: $path, slice: $slice) { text binary sliceCount } } }
  }`;

  for (let slice = 0, count = 1; slice < count; slice += 1) {
    const { patch } = (await api.query<Answer>(query, { deliveryId, path, slice })).node;
    if (!patch) return;

    count = patch.sliceCount;
    yield patch.binary ? `Binary or very large file ${JSON.stringify(path)} differs\n` : patch.text;
  }
}

function summarizePull(pull: PullNode): PullSummary {
  return {
    id: pull.id,
    project: pull.project.address,
    number: pull.number,
    title: pull.title,
    state: pull.state.toLowerCase(),
    task: pull.task.number,
    taskState: pull.task.state.toLowerCase(),
    targetBranch: pull.targetBranch,
    commit: pull.delivery.commit,
    createdAt: pull.createdAt,
  };
}
