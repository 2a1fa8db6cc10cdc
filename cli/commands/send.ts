import { type Api, present } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { graphql } from "../generated/gql.ts";
import type { Intent } from "../generated/graphql.ts";
import { readInput } from "../terminal/input.ts";
import { oneLine } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { type ProjectOptions, requireProject } from "../views/projects.ts";
import { type RoomSummary, requireRoom, sendMessage } from "../views/rooms.ts";

interface SendOptions extends OutputOptions, ProjectOptions {
  room?: string;
  intent: Lowercase<Intent>;
}

const HOME_ROOM = graphql(`
  query HomeRoom($id: ID!) { project(id: $id) { homeRoom { id name } } }
`);

export async function send(text: string, options: SendOptions): Promise<void> {
  const body = text === "-" ? (await readInput(text)).replaceAll("\r\n", "\n").trimEnd() : text;

  // Anything but a note sets members to work, which takes a server that outlives this command.
  await visit(options.data, options.intent === "note" ? "read" : "join", async (api) => {
    const room = options.room === undefined ? await homeRoom(api, options) : await requireRoom(api, options.room);
    const message = await sendMessage(api, room.id, body, options.intent);

    printResult({ room, message }, options.json, `Sent to ${oneLine(room.name)}.`);
  });
}

async function homeRoom(api: Api, options: ProjectOptions): Promise<RoomSummary> {
  const { id, address } = await requireProject(api, options);
  const { homeRoom } = present((await api.query(HOME_ROOM, { id })).project);

  return { ...homeRoom, project: address };
}
