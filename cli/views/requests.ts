import type { Api } from "../client/api.ts";
import { newestNodes } from "../client/pages.ts";

/** What one message asked for. */
export interface RequestSummary {
  id: string;
  room: string;
  title: string;
  state: string;
  /** What it asks the user, or why it goes no further. */
  reason: string | null;
  choices: string[];
}

export interface RequestNode extends Omit<RequestSummary, "room"> {
  room: { name: string };
  taskCount: number;
  needs: { kind: string; message: string; task: { id: string } | null }[];
}

export const REQUEST = "id room { name } title state reason choices taskCount needs { kind message task { id } }";

/** The requests that no task or gate speaks for, newest first. */
export async function readOpenRequests(
  api: Api,
  limit: number,
): Promise<{ underWay: RequestSummary[]; needsYou: RequestSummary[]; hasMore: boolean }> {
  const read = (filter: string) =>
    newestNodes<RequestNode>(api, { field: "requests", filter, selection: REQUEST }, limit);
  const [running, held] = await Promise.all([read("running: true"), read("needsUser: true")]);

  return {
    underWay: running.nodes.filter(({ taskCount }) => taskCount === 0).map(summarizeRequest),
    needsYou: held.nodes.filter(ownNeed).map(summarizeRequest),
    hasMore: running.hasMore || held.hasMore,
  };
}

export function summarizeRequest(request: RequestNode): RequestSummary {
  const { id, room, title, state, reason, choices } = request;

  return {
    id,
    room: room.name,
    title,
    state: state.toLowerCase(),
    reason: reason ?? ownNeed(request)?.message ?? null,
    choices,
  };
}

function ownNeed({ needs }: RequestNode): { message: string } | undefined {
  return needs.find(({ kind, task }) => task === null && kind !== "APPROVAL");
}
