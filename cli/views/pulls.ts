import { type Api, present } from "../client/api.ts";
import { allNodes, newestNodes, nodesOf } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { CheckStatus, PullFragment, TaskState, Verdict } from "../generated/graphql.ts";
import { lowerCase, upperCase } from "./enums.ts";
import { type ProjectOptions, requireNumbered, requireProject } from "./projects.ts";
import { type Standing, standingOf } from "./standing.ts";

export type PullFilter = "open" | "closed" | "merged" | "all";

export interface PullSummary {
  id: string;
  project: string;
  number: number;
  title: string;
  state: string;
  task: number;
  taskState: Lowercase<TaskState>;
  taskStanding: Standing;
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
  checks: { command: string; status: Lowercase<CheckStatus>; exitCode: number | null }[];
  review: { verdict: Lowercase<Verdict>; summary: string; findings: Finding[]; limitations: string[] } | null;
  /** What stands between it and a merge, besides the user's word. */
  blockers: { kind: string; message: string }[];
  version: number | null;
}

graphql(`
  fragment Pull on PullRequest {
    id project { address } number title state task { number ...Standing } targetBranch delivery { commit } createdAt
  }
`);

const PULLS = graphql(`
  query Pulls($id: ID!, $states: [PullRequestState!], $last: Int, $before: String) {
    project(id: $id) {
      pullRequests(states: $states, last: $last, before: $before) { edges { node { ...Pull } } pageInfo { ...Paging } }
    }
  }
`);

const PULL_DETAILS = graphql(`
  query PullDetails($id: ID!, $number: Int!) {
    project(id: $id) {
      found: pullRequest(number: $number) {
        ...Pull
        mergeBlockers { kind message }
        version { number }
        delivery {
          id baseCommit summary
          checks { edges { node { command status exitCode } } }
          review { verdict summary limitations findings { path side line problem evidence consequence fix } }
        }
      }
    }
  }
`);

const FILES = graphql(`
  query Files($id: ID!, $first: Int, $after: String) {
    node(id: $id) {
      ... on Delivery {
        files(first: $first, after: $after) {
          edges { node { path previousPath status additions deletions } }
          pageInfo { ...Paging }
        }
      }
    }
  }
`);

const PATCH = graphql(`
  query Patch($id: ID!, $path: String!, $slice: Int) {
    node(id: $id) { ... on Delivery { patch(path: $path, slice: $slice) { text binary sliceCount } } }
  }
`);

/** Newest first. */
export async function readPulls(
  api: Api,
  project: ProjectOptions,
  state: PullFilter,
  limit: number,
): Promise<{ pullRequests: PullSummary[]; hasMore: boolean }> {
  const { id } = await requireProject(api, project);
  const states = state === "all" ? null : [upperCase(state)];
  const { nodes, hasMore } = await newestNodes(
    limit,
    async (range) => present((await api.query(PULLS, { ...range, id, states })).project).pullRequests,
  );

  return { pullRequests: nodes.map(summarizePull), hasMore };
}

/** The delivery's id lets a caller read the diff of the very commit that was described. */
export async function readPull(
  api: Api,
  project: ProjectOptions,
  number: number,
): Promise<{ pull: PullDetails; deliveryId: string }> {
  const node = await requireNumbered(api, project, "pull request", number, PULL_DETAILS);
  const { id, baseCommit, summary, checks, review } = node.delivery;
  const files = await allNodes(async (range) => present((await api.query(FILES, { ...range, id })).node?.files));
  const findings = review?.findings.map((finding) => ({ ...finding, side: lowerCase(finding.side) })) ?? [];
  const blockers = node.state === "OPEN" ? node.mergeBlockers.filter(({ kind }) => kind !== "NOT_ACCEPTED") : [];

  const pull = {
    ...summarizePull(node),
    baseCommit,
    summary,
    files: files.map((file) => ({ ...file, status: lowerCase(file.status) })),
    checks: nodesOf(checks).map((check) => ({ ...check, status: lowerCase(check.status) })),
    review: review?.verdict ? { ...review, verdict: lowerCase(review.verdict), findings } : null,
    blockers: blockers.map(({ kind, message }) => ({ kind: lowerCase(kind), message })),
    version: node.version?.number ?? null,
  };

  return { pull, deliveryId: id };
}

/** A file's diff in the slices that the server gives. It is for reading: a very long line is cut. */
export async function* readDiff(api: Api, deliveryId: string, path: string): AsyncGenerator<string> {
  for (let slice = 0, count = 1; slice < count; slice += 1) {
    const patch = (await api.query(PATCH, { id: deliveryId, path, slice })).node?.patch;
    if (!patch) return;

    count = patch.sliceCount;
    yield patch.binary ? `Binary or very large file ${JSON.stringify(path)} differs\n` : patch.text;
  }
}

function summarizePull(pull: PullFragment): PullSummary {
  return {
    id: pull.id,
    project: pull.project.address,
    number: pull.number,
    title: pull.title,
    state: lowerCase(pull.state),
    task: pull.task.number,
    taskState: lowerCase(pull.task.state),
    taskStanding: standingOf(pull.task),
    targetBranch: pull.targetBranch,
    commit: pull.delivery.commit,
    createdAt: pull.createdAt,
  };
}
