import { and, eq } from "drizzle-orm";
import { continueRequest, retryRequest } from "../server/requests/commands.ts";
import { stopRequest } from "../server/requests/planning.ts";
import { queuedAt } from "../server/requests/planning-clock.ts";
import { type RequestRefusals, requestRefusals } from "../server/requests/states.ts";
import { Attachments } from "../server/tables/attachments.ts";
import {
  type Need,
  type NeedKind,
  RequestAdditions,
  type RequestOutcome,
  type RequestState,
  Requests,
  requests,
} from "../server/tables/requests.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { attachmentsField } from "./attachments.ts";
import { builder } from "./builder.ts";
import { actionsType, createdField, enumType, revisedFields } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { batchedMap, childBy, childrenBy, rowById } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { MemberType, MessageType, RequestAdditionType, RequestType, RoomType, TaskType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";

const requestOfMessage = childBy(Requests, "messageId");
const roomById = rowById(Rooms);
const stepQueuedAt = batchedMap(queuedAt);
const tasksOfRequest = childrenBy(Tasks, "requestId");
const additionsOfRequest = childrenBy(RequestAdditions, "requestId");

const RequestStateType = enumType<RequestState>("RequestState", "What became of a request.", {
  PLANNING: "Its planner is deciding what it needs.",
  NEEDS_CLARIFICATION: "It waits for the user's answer to `reason`.",
  FAILED: "Planning failed, and started nothing.",
  STOPPED: "The user stopped its planning.",
  ANSWERED: "Its planner answered it.",
  DISCUSSED: "It went to the room's discussion.",
  AMENDED: "It amended the task that it replied to.",
  ASSIGNED: "It has tasks. That is not finished: see `outcome`.",
});

const RequestOutcomeType = enumType<RequestOutcome>("RequestOutcome", "How a request's tasks stand, taken together.", {
  RUNNING: "Some are queued or at work.",
  NEEDS_ATTENTION: "At least one is held up until the user acts.",
  AWAITING_ACCEPTANCE: "None is at work, and some are ready to merge.",
  PARTLY_DONE: "All have ended, and only some were merged.",
  COMPLETED: "All were merged.",
  CANCELLED: "All have ended, and none was merged.",
});

const NeedKindType = enumType<NeedKind>("NeedKind", "What is wanted of the user.", {
  CLARIFICATION: "An answer, before anything is planned.",
  APPROVAL: "A yes or no at a gate.",
  QUESTION: "An answer to an agent's question.",
  DECISION: "A decision on work that checks or review held back.",
  CONFLICT: "The resolution of an integration's conflict.",
  MERGE: "Acceptance of a pull request that is ready.",
  QUEUE_PAUSED: "Resuming the merge queue.",
  DISCUSSION_PAUSED: "Continuing or stopping a discussion that has spent its budget, or in which an answer failed.",
  DEPENDENCY: "A decision on a task that waits for one that will not come.",
  FAILURE: "A retry, or giving up.",
  RECOVERY: "A decision on a run that outlived a server.",
});

const NeedType = builder.objectRef<Need>("Need").implement({
  description: "One reason why a request goes no further without the user.",
  fields: (t) => ({
    kind: t.expose("kind", { type: NeedKindType, description: "What is wanted." }),
    message: t.exposeString("message", { description: "Why, cut short if it is long." }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task that it holds up, if any." }),
  }),
});

builder.objectField(TaskType, "needKind", (t) =>
  t.expose("needKind", {
    type: NeedKindType,
    nullable: true,
    description: "What it wants of the user. Null unless `needsUser`.",
  }),
);

const RequestActionsType = actionsType<keyof RequestRefusals>("RequestActions", {
  continue: "`continueRequest`",
  retry: "`retryRequest`",
  stop: "`stopRequest`",
});

RequestType.implement({
  description: "What the user asked for in one message: answered, clarified or split into tasks.",
  fields: (t) => ({
    ...revisedFields(t),
    room: t.expose("roomId", { type: RoomType, description: "Where it was made." }),
    message: t.expose("messageId", { type: MessageType, description: "The user's message." }),
    title: t.exposeString("title", { description: "The start of the user's message." }),
    state: t.expose("state", { type: RequestStateType, description: "What became of it." }),
    planner: t.expose("plannerId", {
      type: MemberType,
      nullable: true,
      description: "Who plans it, unless that was skipped.",
    }),
    planningSince: t.field({
      type: "DateTime",
      nullable: true,
      description: "When the current step of its planning was queued. Null unless it is PLANNING.",
      resolve: ({ state, stepId }, _args, context) =>
        state === "PLANNING" && stepId !== null ? stepQueuedAt(context, stepId) : null,
    }),
    reason: t.exposeString("reason", { nullable: true, description: "What it asks the user, or why it failed." }),
    choices: t.exposeStringList("choices", { description: "The answers that its question offers." }),
    outcome: t.expose("outcome", {
      type: RequestOutcomeType,
      nullable: true,
      description: "How its tasks stand, once it has some.",
    }),
    taskCount: t.exposeInt("taskCount", { description: "How many tasks it has." }),
    mergedCount: t.exposeInt("mergedCount", { description: "How many of its tasks were merged." }),
    needsUser: t.exposeBoolean("needsUser", { description: "It has `needs`." }),
    needs: t.expose("needs", {
      type: [NeedType],
      description: "Each reason why it needs the user.",
    }),
    running: t.exposeBoolean("running", {
      description: "It is being planned or discussed, or one of its tasks is queued or at work.",
    }),
    summary: t.expose("summaryMessageId", {
      type: MessageType,
      nullable: true,
      description: "Posted once, when the tasks of a plan have all ended.",
    }),
    tasks: t.field({
      type: TaskType.connection,
      description: "Its tasks, in the order of its plan.",
      args: t.arg.connectionArgs(),
      resolve: async ({ id }, args, context) => listPage(context, args, await tasksOfRequest(context, id)),
    }),
    additions: t.field({
      type: RequestAdditionType.connection,
      description: "What the user added on its card.",
      args: t.arg.connectionArgs(),
      resolve: async ({ id }, args, context) => listPage(context, args, await additionsOfRequest(context, id)),
    }),
    actions: t.field({
      type: RequestActionsType,
      description: "What the user can do with it now.",
      resolve: async (request, _args, context) => requestRefusals(request, await roomById(context, request.roomId)),
    }),
  }),
});

RequestAdditionType.implement({
  description: "What the user added to a request. It never changes.",
  fields: (t) => ({
    ...createdField(t),
    request: t.expose("requestId", { type: RequestType, description: "What it adds to." }),
    question: t.exposeString("question", { nullable: true, description: "What they had been asked." }),
    choice: t.exposeString("choice", { nullable: true, description: "The answer that they picked." }),
    body: t.exposeString("body", { nullable: true, description: "What they wrote." }),
    attachments: attachmentsField(t),
  }),
});

builder.objectField(MessageType, "request", (t) =>
  t.field({
    type: RequestType,
    nullable: true,
    description: "What it asks for. A note and a member's message ask for nothing.",
    resolve: ({ id, intent }, _args, context) =>
      intent === null || intent === "NOTE" ? null : requestOfMessage(context, id),
  }),
);

builder.objectField(TaskType, "request", (t) =>
  t.expose("requestId", { type: RequestType, description: "What it is a part of." }),
);

lookupField("request", RequestType);

builder.queryField("requests", (t) =>
  t.field({
    type: RequestType.connection,
    description: "Requests across the workspace. With `needsUser`, this is the Inbox.",
    args: {
      ...t.arg.connectionArgs(),
      needsUser: t.arg.boolean({ description: "Only those that need the user, or only those that do not." }),
      running: t.arg.boolean({ description: "Only those that run, or only those that do not." }),
      roomId: t.arg.id({ description: "Only this room's." }),
    },
    resolve(_root, { needsUser, running, ...args }, context) {
      const roomId = optionalRowId(Rooms, args.roomId);
      const filter = and(
        needsUser == null ? undefined : eq(requests.needsUser, needsUser),
        running == null ? undefined : eq(requests.running, running),
        roomId === null ? undefined : eq(requests.roomId, roomId),
      );

      return tablePage(context, args, requests, filter);
    },
  }),
);

mutation("continueRequest", {
  description: "Adds the user's answer to a request, and plans it again.",
  type: RequestType,
  input: (t) => ({
    ...revisedInput(t),
    body: t.string({ description: "Their words." }),
    choice: t.string({ description: "One of its `choices`." }),
    attachmentIds: t.idList({ description: "Files sent to `/uploads`." }),
  }),
  ids: { id: Requests, attachmentIds: Attachments },
  resolve: (input, writer) => writer.commit((tx) => continueRequest(tx, input)),
});

mutation("retryRequest", {
  description: "Repeats the step at which a request's planning failed or was stopped.",
  type: RequestType,
  input: revisedInput,
  ids: { id: Requests },
  resolve: (input, writer) => writer.commit((tx) => retryRequest(tx, input)),
});

mutation("stopRequest", {
  description: "Ends a request's planning, and voids a plan that comes late. It cancels no task.",
  type: RequestType,
  input: revisedInput,
  ids: { id: Requests },
  resolve: (input, writer) => writer.commit((tx) => stopRequest(tx, input)),
});
