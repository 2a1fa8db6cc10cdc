import { inArray } from "drizzle-orm";
import { entryRefusals, leaveQueue, mergeWhenReady, queueOf, resumeQueue } from "../server/landing/queue.ts";
import { MergeBlockedError } from "../server/pulls/merge-gate.ts";
import { liveEntryStates, QueueEntries, type QueueEntryState, queueEntries } from "../server/tables/integrations.ts";
import { Projects } from "../server/tables/projects.ts";
import { PullRequests } from "../server/tables/pulls.ts";
import { builder } from "./builder.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { childBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { DeliveryType, ProjectType, PullRequestType, QueueEntryType, TaskType } from "./nodes.ts";
import { listPage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

const liveEntryOfTask = childBy(QueueEntries, "taskId", inArray(queueEntries.state, liveEntryStates));

const StateType = enumType<QueueEntryState>("QueueEntryState", "How an entry of the merge queue stands.", {
  QUEUED: "It waits for its turn, or is being integrated, checked, reviewed or merged.",
  PAUSED: "Its target cannot take a merge. The user clears that, then resumes the queue.",
  LANDED: "It was merged.",
  TAKEN_OUT: "It left the queue without landing.",
});

const ActionsType = actionsType("QueueEntryActions", { leave: "`leaveMergeQueue`", resume: "`resumeMergeQueue`" });

QueueEntryType.implement({
  description: "The user's word that one delivery may land once it is ready.",
  fields: (t) => ({
    ...revisedFields(t),
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "Why it is paused, is held up by the entry ahead, or was taken out.",
    }),
    project: t.expose("projectId", { type: ProjectType, description: "Whose queue it is in." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What is to land." }),
    delivery: t.expose("deliveryId", { type: DeliveryType, description: "What the user authorized." }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      resolve: (entry, _args, { services }) => entryRefusals(services.store, entry),
    }),
  }),
});

builder.objectField(PullRequestType, "queueEntry", (t) =>
  t.field({
    type: QueueEntryType,
    nullable: true,
    description: "Its latest entry in the merge queue, in whatever state.",
    resolve: async ({ id }, _args, context) => (await factsOfPull(context, id)).queueEntry,
  }),
);

builder.objectField(TaskType, "queueState", (t) =>
  t.field({
    type: StateType,
    nullable: true,
    description: "QUEUED or PAUSED while its pull request is in the merge queue, and otherwise null.",
    resolve: async ({ id }, _args, context) => (await liveEntryOfTask(context, id))?.state,
  }),
);

builder.objectField(ProjectType, "mergeQueue", (t) =>
  t.field({
    type: QueueEntryType.connection,
    description: "What is queued or paused, in the order in which it lands.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => listPage(context, args, queueOf(context.services.store, id)),
  }),
);

mutation("mergeWhenReady", {
  scope: "approve",
  type: QueueEntryType,
  ids: { id: PullRequests },
  description: "Accepts one exact delivery, and has the project's queue integrate, check, review and merge it in turn.",
  errors: [MergeBlockedError],
  input: (t) => ({
    ...revisedInput(t),
    commit: t.field({ type: "CommitId", required: true, description: "The delivery's commit." }),
    allowUnverified: t.boolean({ description: "Consents to merging although no check of the user's ran." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => mergeWhenReady(tx, input)),
});

mutation("leaveMergeQueue", {
  scope: "approve",
  type: QueueEntryType,
  ids: { id: QueueEntries },
  description: "Takes an entry out of the merge queue.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => leaveQueue(tx, input)),
});

mutation("resumeMergeQueue", {
  scope: "approve",
  type: ProjectType,
  ids: { projectId: Projects },
  description: "Lets a project's paused entries try again.",
  input: (t) => ({ projectId: t.id({ required: true, description: "Whose queue it is." }) }),
  resolve: ({ projectId }, writer) => writer.commit((tx) => resumeQueue(tx, { id: projectId })),
});
