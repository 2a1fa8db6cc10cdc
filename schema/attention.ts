import { type Attention, attentionInRooms, attentionInWorkspace, followAttention } from "../server/inbox/attention.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { builder } from "./builder.ts";
import { optionalRowId } from "./ids.ts";
import { batched } from "./loaders.ts";
import { RoomType, WorkspaceType } from "./nodes.ts";

const DESCRIPTIONS: Record<keyof Attention, string> = {
  attentionCount: "How many requests need the user. Each counts once, whatever its reasons.",
  runningCount: "How many requests are being planned or discussed, or have a task that is queued or at work.",
};

const inRoom = batched(attentionInRooms);
const inWorkspace = batched((reader) => {
  const attention = attentionInWorkspace(reader);
  return () => attention;
});

for (const count of ["attentionCount", "runningCount"] as const) {
  const description = DESCRIPTIONS[count];

  builder.objectField(RoomType, count, (t) =>
    t.int({ description, resolve: async ({ id }, _args, context) => (await inRoom(context, id))[count] }),
  );
  builder.objectField(WorkspaceType, count, (t) =>
    t.int({ description, resolve: async ({ id }, _args, context) => (await inWorkspace(context, id))[count] }),
  );
}

const AttentionType = builder.objectRef<Attention>("Attention").implement({
  description: "What a badge shows.",
  fields: (t) => ({
    attentionCount: t.exposeInt("attentionCount", { description: DESCRIPTIONS.attentionCount }),
    runningCount: t.exposeInt("runningCount", { description: DESCRIPTIONS.runningCount }),
  }),
});

builder.subscriptionField("attention", (t) =>
  t.field({
    type: AttentionType,
    description: "The counts as they stand, then whenever they change.",
    args: { roomId: t.arg.id({ description: "Only this room's." }) },
    subscribe: (_root, { roomId }, { services }) => followAttention(services.store, optionalRowId(Rooms, roomId)),
    resolve: (attention) => attention,
  }),
);
