import type { Api } from "../client/api.ts";
import { allNodes, newestNodes } from "../client/pages.ts";
import { Failure } from "../failure.ts";
import { REQUEST, type RequestNode, type RequestSummary, summarizeRequest } from "./requests.ts";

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

export interface MessageNode {
  id: string;
  authorKind: string;
  member: { name: string } | null;
  viaToken: { name: string } | null;
  body: string;
  status: string;
  request: RequestNode | null;
  createdAt: string;
}

export const MESSAGE = `id authorKind member { name } viaToken { name } body status request { ${REQUEST} } createdAt`;

export async function readRooms(api: Api): Promise<RoomSummary[]> {
  const rooms = await allNodes<{ id: string; name: string; homeProject: { address: string } | null }>(api, {
    field: "rooms",
    selection: "id name homeProject { address }",
  });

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
  const list = { on: { type: "Room", id: room.id }, field: "messages", selection: MESSAGE };
  const { nodes, hasMore } = await newestNodes<MessageNode>(api, list, limit);

  return {
    room,
    messages: nodes
      .filter(({ status }) => status === "PUBLISHED")
      .reverse()
      .map(summarizeMessage),
    hasMore,
  };
}

export async function sendMessage(api: Api, roomId: string, body: string, intent: string): Promise<MessageSummary> {
  const input = { roomId, body, intent: intent.toUpperCase() };

  return summarizeMessage(await api.mutate("sendMessage", input, `... on Message { ${MESSAGE} }`));
}

export function summarizeMessage(message: MessageNode): MessageSummary {
  const { id, authorKind, member, viaToken, body, createdAt } = message;
  const request = message.request && summarizeRequest(message.request);
  const user = viaToken ? `You via ${viaToken.name}` : "You";
  const author = member?.name ?? (authorKind === "USER" ? user : "Wardroom");

  return { id, authorKind: authorKind.toLowerCase(), author, body, request, createdAt };
}
