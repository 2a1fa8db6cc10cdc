import { builder } from "./builder.ts";

builder.subscriptionField("stall", (t) =>
  t.string({
    nullable: true,
    description:
      "Why work waits for the database to take writes again, or null: as it stands, then whenever it changes.",
    subscribe: (_root, _args, { services }) => services.stalls.follow(),
    resolve: ({ reason }) => reason,
  }),
);
