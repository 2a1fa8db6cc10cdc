import { eq } from "drizzle-orm";
import { requireStorable } from "../server/input.ts";
import { submit } from "../server/models/submission.ts";
import { sendMessage } from "../server/requests/send-message.ts";
import { messagesMatching } from "../server/rooms/search.ts";
import { Attachments } from "../server/tables/attachments.ts";
import { type Intent, Messages, messages } from "../server/tables/messages.ts";
import { Projects } from "../server/tables/projects.ts";
import { Members, Rooms } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { ActorKindType } from "./events.ts";
import { createdField, enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { mutation } from "./mutation.ts";
import { MemberType, MessageType, RoomType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

export const IntentType = enumType<Intent>("Intent", "What the user wants of a message.", {
  AUTO: "Leaves it to the room, whose coordinator answers.",
  DISCUSS: "Asks for an answer, and changes no code.",
  EXECUTE: "Starts a task.",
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
  }),
});

builder.objectField(RoomType, "messages", (t) =>
  t.field({
    type: MessageType.connection,
    description: "Its timeline. Use `last` for the newest.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, messages, eq(messages.roomId, id)),
  }),
);

builder.queryField("searchMessages", (t) =>
  t.field({
    type: MessageType.connection,
    description: "The messages that hold every word of a query, in any script.",
    args: {
      ...t.arg.connectionArgs(),
      query: t.arg.string({ required: true, description: "Words or parts of words. No character is an operator." }),
      roomId: t.arg.id({ description: "Only in this room." }),
    },
    resolve(_root, args, context) {
      requireStorable("query", args.query);
      return tablePage(context, args, messages, messagesMatching(args.query, optionalRowId(Rooms, args.roomId)));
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
    projectId: t.id({ description: "For EXECUTE, when the room has several projects." }),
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
  resolve: (input, writer, services) => submit(services, writer, input, (tx) => sendMessage(tx, input)),
});
