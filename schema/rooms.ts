import { createRoom, updateRoom } from "../server/rooms/commands.ts";
import { projectsOfRoom } from "../server/rooms/queries.ts";
import { Projects, projects } from "../server/tables/projects.ts";
import { Members, type Room, Rooms, rooms } from "../server/tables/rooms.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { MemberType, ProjectType, RoomType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";

const membersOfRoom = childrenBy(Members, "roomId");

const RoomKindType = enumType<Room["kind"]>("RoomKind", "How a room came to be.", {
  GENERAL: "The one room that spans all projects.",
  HOME: "A project's own room.",
  CUSTOM: "The user created it.",
});

RoomType.implement({
  description: "A conversation, with its members and the projects that they may use.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    kind: t.expose("kind", { type: RoomKindType, description: "How it came to be." }),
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
    description: "Every room.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, rooms),
  }),
);

mutation("createRoom", {
  description: "Creates a room, and seats a Coordinator, a Developer and a Reviewer.",
  type: RoomType,
  input: (t) => ({
    name: t.string({ required: true, description: "What to call it." }),
    projectIds: t.idList({ description: "The projects that it may use." }),
  }),
  ids: { projectIds: Projects },
  resolve: (input, writer) => writer.commit((tx) => createRoom(tx, input)),
});

mutation("updateRoom", {
  description: "Changes a room. What is left out stays.",
  type: RoomType,
  input: (t) => ({
    ...revisedInput(t),
    name: t.string({ description: "Its new name." }),
    projectIds: t.idList({ description: "All the projects that it may use from now on." }),
  }),
  ids: { id: Rooms, projectIds: Projects },
  resolve: (input, writer) => writer.commit((tx) => updateRoom(tx, input)),
});
