import type { EnumRef } from "@pothos/core";
import { isNotNull, isNull } from "drizzle-orm";
import { archiveRoom, closedRoomRefusal, restoreRoom } from "../server/rooms/archive.ts";
import { createRoom, updateRoom } from "../server/rooms/commands.ts";
import { projectsOfRoom } from "../server/rooms/queries.ts";
import { Agents } from "../server/tables/agents.ts";
import { Projects, projects } from "../server/tables/projects.ts";
import { Members, members, type Room, type RoomMode, Rooms, rooms } from "../server/tables/rooms.ts";
import { builder, type Types } from "./builder.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { MemberType, ProjectType, RoomType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";

const membersOfRoom = childrenBy(Members, "roomId", isNull(members.removedAt));

const RoomKindType = enumType<Room["kind"]>("RoomKind", "How a room came to be.", {
  GENERAL: "The one room that spans all projects.",
  HOME: "A project's own room.",
  CUSTOM: "The user created it.",
});

export const RoomModeType: EnumRef<Types, RoomMode> = enumType("RoomMode", "Who speaks in a topic.", {
  PEER: "Whoever is addressed answers, and the others join in when they have something to add.",
  COORDINATOR: "The coordinator picks the speakers.",
  DIRECTED: "The mentioned members answer, or else the default responder.",
});

const ActionsType = actionsType("RoomActions", { sendMessage: "`sendMessage`, and `startTask`, which posts one." });

RoomType.implement({
  description: "A conversation, with its members and the projects that they may use.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    kind: t.expose("kind", { type: RoomKindType, description: "How it came to be." }),
    mode: t.expose("mode", { type: RoomModeType, description: "The mode that new topics get." }),
    defaultResponder: t.expose("defaultResponderId", {
      type: MemberType,
      nullable: true,
      description: "Who answers when nobody is mentioned. If null or disabled: the coordinator, else the first member.",
    }),
    archivedAt: t.expose("archivedAt", {
      type: "DateTime",
      nullable: true,
      description: "Since when it takes no new messages from the user.",
    }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do in it now.",
      resolve: (room) => ({ sendMessage: closedRoomRefusal(room) }),
    }),
    homeProject: t.expose("homeProjectId", {
      type: ProjectType,
      nullable: true,
      description: "The project whose home it is.",
    }),
    members: t.field({
      type: MemberType.connection,
      description: "Who sits in it.",
      args: t.arg.connectionArgs(),
      resolve: async ({ id }, args, context) => listPage(context, args, await membersOfRoom(context, id)),
    }),
    projects: t.field({
      type: ProjectType.connection,
      description: "The projects that it may use: all of them, for General.",
      args: t.arg.connectionArgs(),
      resolve: (room, args, context) => tablePage(context, args, projects, projectsOfRoom(room)),
    }),
  }),
});

lookupField("room", RoomType);

builder.queryField("rooms", (t) =>
  t.field({
    type: RoomType.connection,
    description: "Every room. None is ever deleted.",
    args: {
      ...t.arg.connectionArgs(),
      archived: t.arg.boolean({ description: "Only those that are archived, or only those that are not." }),
    },
    resolve(_root, args, context) {
      const isWanted = args.archived ? isNotNull : isNull;

      return tablePage(context, args, rooms, args.archived == null ? undefined : isWanted(rooms.archivedAt));
    },
  }),
);

mutation("createRoom", {
  description: "Creates a room, with its members. Giving `agentIds` needs the approve scope.",
  type: RoomType,
  input: (t) => ({
    name: t.string({ required: true, description: "What to call it." }),
    projectIds: t.idList({ description: "The projects that it may use. These first members get them all." }),
    agentIds: t.idList({ description: "Whom to seat. Left out, the Coordinator, the Developer and the Reviewer." }),
    defaultResponderAgentId: t.id({ description: "Which of those agents answers when nobody is mentioned." }),
    mode: t.field({ type: RoomModeType, description: "PEER, unless given." }),
  }),
  ids: { projectIds: Projects, agentIds: Agents, defaultResponderAgentId: Agents },
  resolve: (input, writer) => writer.commit((tx) => createRoom(tx, input)),
});

mutation("updateRoom", {
  description:
    "Changes a room. What is left out stays. Giving `projectIds` or `maxRunningTasks` needs the approve scope.",
  type: RoomType,
  input: (t) => ({
    ...revisedInput(t),
    name: t.string({ description: "Its new name." }),
    projectIds: t.idList({
      description:
        "All the projects that it may use from now on. Its first go to its members; grant a later one with `updateMember`.",
    }),
    mode: t.field({ type: RoomModeType, description: "For new topics. Those that exist keep theirs." }),
    defaultResponderId: t.id({ description: "The member that answers when nobody is mentioned. Null chooses none." }),
    maxRunningTasks: t.int({ description: "How many of its tasks may run at once, within the workspace's limit." }),
  }),
  ids: { id: Rooms, projectIds: Projects, defaultResponderId: Members },
  resolve: (input, writer) => writer.commit((tx) => updateRoom(tx, input)),
});

mutation("archiveRoom", {
  description: "Stops a room's new messages. It cancels nothing, and its tasks can still be steered and merged.",
  type: RoomType,
  input: revisedInput,
  ids: { id: Rooms },
  resolve: (input, writer) => writer.commit((tx) => archiveRoom(tx, input)),
});

mutation("restoreRoom", {
  description: "Undoes `archiveRoom`.",
  type: RoomType,
  input: revisedInput,
  ids: { id: Rooms },
  resolve: (input, writer) => writer.commit((tx) => restoreRoom(tx, input)),
});
