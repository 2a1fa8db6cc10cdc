import type { Api } from "../client/api.ts";
import { allNodes, type Connection, nodesOf } from "../client/pages.ts";

/** An approval or a question on which a run waits. */
export interface GateSummary {
  id: string;
  kind: string;
  subject: string;
  detail: string | null;
  choices: { key: string; label: string; approves: boolean }[];
  project: string | null;
  task: number | null;
}

export interface GateNode extends Omit<GateSummary, "project" | "task"> {
  task: { number: number; project: { address: string } } | null;
}

export const GATE = "id kind subject detail choices { key label approves } task { number project { address } }";

export async function readPendingGates(api: Api): Promise<GateSummary[]> {
  const rooms = await allNodes<{ gates: Connection<GateNode> }>(api, {
    field: "rooms",
    selection: `gates(first: 200) { edges { node { ${GATE} } } }`,
  });

  return rooms.flatMap(({ gates }) => nodesOf(gates)).map(summarizeGate);
}

export function summarizeGate({ id, kind, subject, detail, choices, task }: GateNode): GateSummary {
  const place = { project: task?.project.address ?? null, task: task?.number ?? null };

  return { id, kind: kind.toLowerCase(), subject, detail, choices, ...place };
}
