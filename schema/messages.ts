import { sendMessage } from "../server/requests/send-message.ts";
import { isCitable } from "../server/rooms/messages.ts";
import { timelineAround, timelinePage } from "../server/rooms/reading.ts";
import { Attachments } from "../server/tables/attachments.ts";
import { type Intent, Messages } from "../server/tables/messages.ts";
import { Projects } from "../server/tables/projects.ts";
import { Members, Rooms } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { ActorKindType } from "./events.ts";
import { createdField, enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { mutation } from "./mutation.ts";
import { nodePage } from "./node-page.ts";
import { MemberType, MessageType, ProjectType, RoomType, TaskType } from "./nodes.ts";
import { toConnection, windowOf } from "./paging.ts";

export const IntentType = enumType<Intent>("Intent", "What the user wants of a message.", {
  AUTO: "The room's planner decides whether to answer, discuss, ask or start tasks.",
  DISCUSS: "Asks for an answer, and changes no code.",
  EXECUTE: "Starts one or more tasks. In reply to a task, it amends that task.",
  NOTE: "Wakes nobody.",
});

MessageType.implement({
  description: "Something said in a room.",
  fields: (t) => ({
    ...createdField(t),
    room: t.expose("roomId", { type: RoomType, description: "Where it was said." }),
    authorKind: t.expose("authorKind", { type: ActorKindType, description: "Who said it. The server assigns this." }),
    member: t.expose("memberId", { type: MemberType, nullable: true, description: "Its author, if that is a member." }),
    intent: t.expose("intent", { type: IntentType, nullable: true, description: "What the user wanted of it." }),
    body: t.exposeString("body", { description: "Markdown, exactly as written." }),
    citable: t.boolean({
      description: "It may be replied to, pinned, or made a task's source.",
      resolve: isCitable,
    }),
    replyTo: t.expose("replyToId", { type: MessageType, nullable: true, description: "The message that it answers." }),
    mentions: t.field({
      type: MemberType.connection,
      description: "The members that it addresses.",
      args: t.arg.connectionArgs(),
      resolve: ({ mentionIds }, args, context) => nodePage(context, args, MemberType, mentionIds),
    }),
    referencedProjects: t.field({
      type: ProjectType.connection,
      description: "The projects that it is about.",
      args: t.arg.connectionArgs(),
      resolve: ({ referencedProjectIds }, args, context) => nodePage(context, args, ProjectType, referencedProjectIds),
    }),
    referencedTasks: t.field({
      type: TaskType.connection,
      description: "The tasks that it is about.",
      args: t.arg.connectionArgs(),
      resolve: ({ referencedTaskIds }, args, context) => nodePage(context, args, TaskType, referencedTaskIds),
    }),
  }),
});

builder.objectField(RoomType, "messages", (t) =>
  t.field({
    type: MessageType.connection,
    description: "Its timeline. Use `last` for the newest.",
    args: {
      ...t.arg.connectionArgs(),
      around: t.arg.id({ description: "In place of a cursor: the message to have in the page's middle." }),
    },
    resolve({ id }, args, context) {
      const { store } = context.services;
      const window = windowOf(context, args);
      const around = optionalRowId(Messages, args.around);

      return toConnection(
        context,
        around === null ? timelinePage(store, id, window) : timelineAround(store, id, around, window),
      );
    },
  }),
);

mutation("sendMessage", {
  description: "Posts the user's message, and starts what it asks for.",
  type: MessageType,
  input: (t) => ({
    roomId: t.id({ required: true, description: "Where to say it." }),
    body: t.string({ required: true, description: "Markdown." }),
    attachmentIds: t.idList({ description: "Files sent to `/uploads`." }),
    intent: t.field({ type: IntentType, description: "AUTO, unless given." }),
    replyToId: t.id({ description: "A message of this room. The reply stays in its topic." }),
    mentionIds: t.idList({ description: "The members to address. An “@” in the body is only text." }),
    referencedProjectIds: t.idList({ description: "The projects that it is about." }),
    referencedTaskIds: t.idList({ description: "The tasks that it is about." }),
    dependsOn: t.idList({ description: "For EXECUTE: tasks that must pass checks and review before it starts." }),
    projectId: t.id({ description: "The project in which any tasks are to work." }),
    targetBranch: t.string({
      description: "For EXECUTE: the branch to start from and land on, instead of the project's default.",
    }),
  }),
  ids: {
    attachmentIds: Attachments,
    roomId: Rooms,
    projectId: Projects,
    dependsOn: Tasks,
    replyToId: Messages,
    mentionIds: Members,
    referencedProjectIds: Projects,
    referencedTaskIds: Tasks,
  },
  resolve: (input, writer, services) => sendMessage(services, writer, input),
});
