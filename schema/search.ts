import { searchMessages, searchRooms, searchTasks } from "../server/rooms/search.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { builder } from "./builder.ts";
import { optionalRowId } from "./ids.ts";
import { MessageType, RoomType, TaskType } from "./nodes.ts";
import { toConnection, windowOf } from "./paging.ts";

const searchArguments = builder.args((t) => ({
  query: t.string({
    required: true,
    description: "Words or parts of words, from one character and in any script. No character is an operator.",
  }),
}));

builder.queryFields((t) => ({
  searchMessages: t.field({
    type: MessageType.connection,
    description: "The published messages that hold every word of a query. Use `last` for the newest.",
    args: { ...t.arg.connectionArgs(), ...searchArguments, roomId: t.arg.id({ description: "Only in this room." }) },
    resolve(_root, args, context) {
      const roomId = optionalRowId(Rooms, args.roomId);

      return toConnection(context, searchMessages(context.services.store, args.query, roomId, windowOf(context, args)));
    },
  }),
  searchRooms: t.field({
    type: RoomType.connection,
    description: "The rooms whose name holds every word of a query, archived ones too.",
    args: { ...t.arg.connectionArgs(), ...searchArguments },
    resolve: (_root, args, context) =>
      toConnection(context, searchRooms(context.services.store, args.query, windowOf(context, args))),
  }),
  searchTasks: t.field({
    type: TaskType.connection,
    description: "The tasks of any project whose number or title holds every word of a query.",
    args: { ...t.arg.connectionArgs(), ...searchArguments },
    resolve: (_root, args, context) =>
      toConnection(context, searchTasks(context.services.store, null, args.query, windowOf(context, args))),
  }),
}));

builder.objectField(RoomType, "searchTasks", (t) =>
  t.field({
    type: TaskType.connection,
    description: "The tasks that a message here may refer to, whose number or title holds every word of a query.",
    args: { ...t.arg.connectionArgs(), ...searchArguments },
    resolve: (room, args, context) =>
      toConnection(context, searchTasks(context.services.store, room, args.query, windowOf(context, args))),
  }),
);
