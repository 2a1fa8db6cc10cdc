import { limits } from "../../server/limits.ts";
import type { gateKinds } from "../../server/tables/runs.ts";
import type { Api } from "../client/api.ts";
import { allNodes, type Connection, nodesOf } from "../client/pages.ts";

export type GateKind = Lowercase<(typeof gateKinds)[number]>;

/** An approval or a question on which a run waits. */
export interface GateSummary {
  id: string;
  kind: GateKind;
  subject: string;
  detail: string | null;
  choices: { key: string; label: string; approves: boolean }[];
  project: string | null;
  task: number | null;
}

export interface GateNode extends Omit<GateSummary, "kind" | "project" | "task"> {
  kind: string;
  task: { number: number; project: { address: string } } | null;
}

export const GATE = "id kind subject detail choices { key label approves } task { number project { address } }";

export async function readGate(api: Api, id: string): Promise<GateSummary | null> {
  const query = `query ($id: ID!) { node(id: $id) { ... on Gate { ${GATE} } } }`;
  const { node } = await api.query<{ node: GateNode | null }>(query, { id });

  // Another kind of node comes back with no fields.
  return node?.id ? summarizeGate(node) : null;
}

export async function readPendingGates(api: Api): Promise<GateSummary[]> {
  const rooms = await allNodes<{ gates: Connection<GateNode> }>(api, {
    field: "rooms",
    selection: `gates(first: ${limits.maxPageSize}) { edges { node { ${GATE} } } }`,
  });

  return rooms.flatMap(({ gates }) => nodesOf(gates)).map(summarizeGate);
}

export function summarizeGate({ id, kind, subject, detail, choices, task }: GateNode): GateSummary {
  const place = { project: task?.project.address ?? null, task: task?.number ?? null };

  return { id, kind: kind.toLowerCase() as GateKind, subject, detail, choices, ...place };
}
