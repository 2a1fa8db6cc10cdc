import type { Api } from "../client/api.ts";
import { newestNodes } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { RequestFragment, RequestState, RequestsQueryVariables } from "../generated/graphql.ts";
import { lowerCase } from "./enums.ts";

/** What one message asked for. */
export interface RequestSummary {
  id: string;
  room: string;
  title: string;
  state: Lowercase<RequestState>;
  /** What it asks the user, or why it goes no further. */
  reason: string | null;
  choices: string[];
}

graphql(`
  fragment Request on Request {
    id room { name } title state reason choices taskCount needs { kind message task { id } }
  }
`);

const REQUESTS = graphql(`
  query Requests($running: Boolean, $needsUser: Boolean, $last: Int, $before: String) {
    requests(running: $running, needsUser: $needsUser, last: $last, before: $before) {
      edges { node { ...Request } }
      pageInfo { ...Paging }
    }
  }
`);

/** The requests that no task or gate speaks for, newest first. */
export async function readOpenRequests(
  api: Api,
  limit: number,
): Promise<{ underWay: RequestSummary[]; needsYou: RequestSummary[]; hasMore: boolean }> {
  const read = (filter: RequestsQueryVariables) =>
    newestNodes(limit, async (range) => (await api.query(REQUESTS, { ...range, ...filter })).requests);
  const [running, held] = await Promise.all([read({ running: true }), read({ needsUser: true })]);

  return {
    underWay: running.nodes.filter(({ taskCount }) => taskCount === 0).map(summarizeRequest),
    needsYou: held.nodes.filter(ownNeed).map(summarizeRequest),
    hasMore: running.hasMore || held.hasMore,
  };
}

export function summarizeRequest(request: RequestFragment): RequestSummary {
  const { id, room, title, state, reason, choices } = request;

  return {
    id,
    room: room.name,
    title,
    state: lowerCase(state),
    reason: reason ?? ownNeed(request)?.message ?? null,
    choices,
  };
}

function ownNeed({ needs }: RequestFragment): { message: string } | undefined {
  return needs.find(({ kind, task }) => task === null && kind !== "APPROVAL");
}
