import { type Api, present } from "../client/api.ts";
import { allNodes, newestNodes } from "../client/pages.ts";
import { Failure } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import type { Intent, MessageFragment } from "../generated/graphql.ts";
import { lowerCase, upperCase } from "./enums.ts";
import { type RequestSummary, summarizeRequest } from "./requests.ts";

export interface RoomSummary {
  id: string;
  name: string;
  /** The address of the project whose home it is. */
  project: string | null;
}

export interface MessageSummary {
  id: string;
  /** "user", "member" or "server". A name proves nothing, since a member may be called anything. */
  authorKind: string;
  author: string;
  body: string;
  request: RequestSummary | null;
  createdAt: string;
}

graphql(`
  fragment Message on Message {
    id authorKind member { name } viaToken { name } body status request { ...Request } createdAt
  }
`);

const ROOMS = graphql(`
  query Rooms($first: Int, $after: String) {
    rooms(first: $first, after: $after) { edges { node { id name homeProject { address } } } pageInfo { ...Paging } }
  }
`);

const MESSAGES = graphql(`
  query Messages($id: ID!, $last: Int, $before: String) {
    room(id: $id) { messages(last: $last, before: $before) { edges { node { ...Message } } pageInfo { ...Paging } } }
  }
`);

const SEND_MESSAGE = graphql(`
  mutation SendMessage($input: SendMessageInput!) {
    result: sendMessage(input: $input) { ...Message ...Refused }
  }
`);

export async function readRooms(api: Api): Promise<RoomSummary[]> {
  const rooms = await allNodes(async (range) => (await api.query(ROOMS, range)).rooms);

  return rooms.map(({ id, name, homeProject }) => ({ id, name, project: homeProject?.address ?? null }));
}

export async function requireRoom(api: Api, nameOrId: string): Promise<RoomSummary> {
  const rooms = await readRooms(api);
  const wanted = nameOrId.trim().normalize().toLowerCase();
  const [room, ...others] = rooms.filter(
    ({ id, name }) => id === nameOrId || name.normalize().toLowerCase() === wanted,
  );

  if (!room)
    throw new Failure(
      "not_found",
      `There is no room ${nameOrId}. The workspace has: ${rooms.map(({ name }) => name).join(", ")}.`,
    );
  if (others.length > 0)
    throw new Failure(
      "usage",
      `Several rooms are named ${nameOrId}. Give one's id: ${[room, ...others].map(({ id }) => id).join(", ")}.`,
    );

  return room;
}

/** A room's latest messages, in the order in which they were sent. */
export async function readMessages(
  api: Api,
  room: RoomSummary,
  limit: number,
): Promise<{ room: RoomSummary; messages: MessageSummary[]; hasMore: boolean }> {
  const { nodes, hasMore } = await newestNodes(
    limit,
    async (range) => present((await api.query(MESSAGES, { ...range, id: room.id })).room).messages,
  );

  return {
    room,
    messages: nodes
      .filter(({ status }) => status === "PUBLISHED")
      .reverse()
      .map(summarizeMessage),
    hasMore,
  };
}

export async function sendMessage(
  api: Api,
  roomId: string,
  body: string,
  intent: Lowercase<Intent>,
): Promise<MessageSummary> {
  return summarizeMessage(await api.mutate(SEND_MESSAGE, { roomId, body, intent: upperCase(intent) }));
}

export function summarizeMessage(message: MessageFragment): MessageSummary {
  const { id, authorKind, member, viaToken, body, createdAt } = message;
  const request = message.request && summarizeRequest(message.request);
  const user = viaToken ? `You via ${viaToken.name}` : "You";
  const author = member?.name ?? (authorKind === "USER" ? user : "Wardroom");

  return { id, authorKind: lowerCase(authorKind), author, body, request, createdAt };
}
