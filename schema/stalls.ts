import { builder } from "./builder.ts";

const StallType = builder.objectRef<{ reason: string }>("Stall").implement({
  description: "Work waits for the database to take writes again.",
  fields: (t) => ({
    reason: t.exposeString("reason", { description: "Why it takes none." }),
  }),
});

builder.subscriptionField("stall", (t) =>
  t.field({
    type: StallType,
    nullable: true,
    description: "What holds all work up, or null: as it stands, then whenever it changes.",
    subscribe: (_root, _args, { services }) => services.stalls.follow(),
    resolve: ({ reason }) => (reason === null ? null : { reason }),
  }),
);
