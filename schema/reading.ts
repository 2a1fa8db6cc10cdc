import { limits } from "../server/limits.ts";
import { markRead, unreadByRoom } from "../server/rooms/reading.ts";
import { Messages } from "../server/tables/messages.ts";
import { builder } from "./builder.ts";
import { batchedMap } from "./loaders.ts";
import { mutation } from "./mutation.ts";
import { MessageType, RoomType } from "./nodes.ts";

const unreadOf = batchedMap(unreadByRoom);

builder.objectFields(RoomType, (t) => ({
  lastRead: t.field({
    type: MessageType,
    nullable: true,
    description: "The read cursor: the user has read up to and including this message.",
    resolve: ({ readMessageId }) => readMessageId || null,
  }),
  firstUnread: t.field({
    type: MessageType,
    nullable: true,
    description: "The oldest message after the read cursor that is published and not the user's own.",
    resolve: async ({ id }, _args, context) => (await unreadOf(context, id))?.firstId,
  }),
  unreadCount: t.int({
    description: `How many published messages of others follow the read cursor, counted up to ${limits.maxUnreadCount}.`,
    resolve: async ({ id }, _args, context) => (await unreadOf(context, id))?.count ?? 0,
  }),
}));

mutation("markRead", {
  description: "Moves a room's read cursor up to a message. It never moves back.",
  type: RoomType,
  input: (t) => ({ messageId: t.id({ required: true, description: "The newest message that has been read." }) }),
  ids: { messageId: Messages },
  resolve: (input, writer) => writer.commit((tx) => markRead(tx, input)),
});
