import { requestChanges } from "../server/pulls/repair.ts";
import { Attachments } from "../server/tables/attachments.ts";
import { PullRequests } from "../server/tables/pulls.ts";
import { revisedDelivery } from "../server/tasks/revisions.ts";
import { builder } from "./builder.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { DeliveryType, ProjectType, PullRequestType, TaskType } from "./nodes.ts";

builder.objectField(ProjectType, "automaticRepair", (t) =>
  t.exposeBoolean("automaticRepair", {
    description: "A delivery that fails its checks or review goes back to its developer unasked, twice at most.",
  }),
);

builder.objectField(PullRequestType, "repairRounds", (t) =>
  t.exposeInt("repairRounds", { description: "Rounds of automatic repair since the user last requested changes." }),
);

builder.objectField(TaskType, "revises", (t) =>
  t.field({
    type: DeliveryType,
    nullable: true,
    description: "The delivery of an unmerged pull request from which it started.",
    resolve: ({ id }, _args, { services }) => revisedDelivery(services.store, id),
  }),
);

mutation("requestChanges", {
  description: "Sends the developer back with the findings, the user's comments and failed checks, for a new delivery.",
  type: PullRequestType,
  input: (t) => ({
    ...revisedInput(t),
    instructions: t.string({ description: "The user's own words for the developer. They are kept as a comment." }),
    attachmentIds: t.idList({ description: "Files sent to `/uploads`." }),
  }),
  ids: { id: PullRequests, attachmentIds: Attachments },
  resolve: (input, writer, { folders }) => writer.commit((tx) => requestChanges(tx, folders, input)),
});
