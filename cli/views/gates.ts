import { limits } from "../../server/limits.ts";
import type { Api } from "../client/api.ts";
import { allNodes, nodesOf } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { GateFragment, GateKind } from "../generated/graphql.ts";
import { lowerCase } from "./enums.ts";

/** An approval or a question on which a run waits. */
export interface GateSummary {
  id: string;
  kind: Lowercase<GateKind>;
  subject: string;
  detail: string | null;
  choices: { key: string; label: string; approves: boolean }[];
  project: string | null;
  task: number | null;
}

graphql(`
  fragment Gate on Gate {
    id kind subject detail choices { key label approves } task { number project { address } }
  }
`);

const GATE = graphql(`
  query Gate($id: ID!) { node(id: $id) { ...Gate } }
`);

const PENDING_GATES = graphql(`
  query PendingGates($first: Int, $after: String, $gateCount: Int) {
    rooms(first: $first, after: $after) {
      edges { node { gates(first: $gateCount) { edges { node { ...Gate } } } } }
      pageInfo { ...Paging }
    }
  }
`);

export async function readGate(api: Api, id: string): Promise<GateSummary | null> {
  const { node } = await api.query(GATE, { id });

  // Another kind of node comes back with no fields.
  return node?.id ? summarizeGate(node as GateFragment) : null;
}

export async function readPendingGates(api: Api): Promise<GateSummary[]> {
  const gateCount = limits.maxPageSize;
  const rooms = await allNodes(async (range) => (await api.query(PENDING_GATES, { ...range, gateCount })).rooms);

  return rooms.flatMap(({ gates }) => nodesOf(gates)).map(summarizeGate);
}

export function summarizeGate({ id, kind, subject, detail, choices, task }: GateFragment): GateSummary {
  const place = { project: task?.project.address ?? null, task: task?.number ?? null };

  return { id, kind: lowerCase(kind), subject, detail, choices, ...place };
}
