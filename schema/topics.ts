import { and, eq, inArray } from "drizzle-orm";
import { type Budget, checkBudget, memberBudget, responseBudget, roundBudget } from "../server/discussion/budget.ts";
import { continueTopic, stopTopic } from "../server/discussion/commands.ts";
import { lastMessageIds, latestTurns } from "../server/discussion/queries.ts";
import { topicRefusals } from "../server/discussion/states.ts";
import { messages } from "../server/tables/messages.ts";
import { type TopicState, Topics, topics } from "../server/tables/topics.ts";
import { type Turn, turns } from "../server/tables/turns.ts";
import { builder } from "./builder.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { batched, batchedMap } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { MemberType, MessageType, ModelType, RoomType, TopicType, TurnType, WorkspaceType } from "./nodes.ts";
import { connectionType, listPage, tablePage } from "./paging.ts";
import { RoomModeType } from "./rooms.ts";

const lastMessageOf = batchedMap(lastMessageIds);

const latestTurnsOf = batched((reader, topicIds) => {
  const rows = latestTurns(reader, topicIds);
  return (topicId) => rows.filter((turn) => turn.topicId === topicId);
});

const TopicStateType = enumType<TopicState>("TopicState", "How a topic's discussion stands.", {
  IDLE: "Nobody is speaking or waiting to.",
  ACTIVE: "Members are taking turns.",
  PAUSED: "A member's answer failed, or one with something unread has no budget left. It needs Continue.",
  STOPPED: "The user stopped it. A reply or Continue takes it up again.",
});

const BudgetType = builder.objectRef<Budget>("TopicBudget").implement({
  description: "One bound on a topic's talk.",
  fields: (t) => ({
    used: t.exposeInt("used", { description: "How much is spent, retries and revisions included." }),
    limit: t.exposeInt("limit", { description: "How much there is." }),
  }),
});

const TopicActionsType = actionsType("TopicActions", {
  stop: "`stopTopic`",
  continue: "`continueTopic`",
});

const ParticipantType = builder
  .objectRef<{ id: number; responses: Budget; latestTurn: Turn }>("Participant")
  .implement({
    description: "A member's part in one topic.",
    fields: (t) => ({
      member: t.expose("id", { type: MemberType, description: "Who it is." }),
      responses: t.expose("responses", { type: BudgetType, description: "Its own share of the responses." }),
      latestTurn: t.expose("latestTurn", { type: TurnType, description: "What it is doing, or did last." }),
    }),
  });

const ParticipantConnection = connectionType(ParticipantType);

TopicType.implement({
  description: "One message of the user's and the discussion that follows from it, with a budget.",
  fields: (t) => ({
    ...revisedFields(t),
    room: t.expose("roomId", { type: RoomType, description: "Where it is." }),
    mode: t.expose("mode", { type: RoomModeType, description: "The room's mode when it opened." }),
    state: t.expose("state", { type: TopicStateType, description: "How it stands." }),
    reason: t.exposeString("reason", { nullable: true, description: "Why it is paused." }),
    question: t.expose("questionId", {
      type: MessageType,
      nullable: true,
      description: "The user's latest message that asked for talk. Null while it has only asked for work.",
    }),
    responses: t.field({
      type: BudgetType,
      description: "Responses since the last Continue.",
      resolve: responseBudget,
    }),
    participationChecks: t.field({
      type: BudgetType,
      description: "Participation checks since the last Continue.",
      resolve: checkBudget,
    }),
    rounds: t.field({
      type: BudgetType,
      nullable: true,
      description: "In Coordinator mode, the rounds of speakers on its question.",
      resolve: (topic) => (topic.mode === "COORDINATOR" ? roundBudget(topic) : null),
    }),
    actions: t.field({
      type: TopicActionsType,
      description: "What the user can do with it.",
      resolve: (topic, _args, { services }) => topicRefusals(services.store, topic),
    }),
    lastMessage: t.field({
      type: MessageType,
      nullable: true,
      description: "Its newest message, published or being written.",
      resolve: ({ id }, _args, context) => lastMessageOf(context, id),
    }),
    messages: t.field({
      type: MessageType.connection,
      description: "What was published in it.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) =>
        tablePage(context, args, messages, and(eq(messages.topicId, id), eq(messages.status, "PUBLISHED"))),
    }),
    turns: t.field({
      type: TurnType.connection,
      description: "Every check and response, whatever came of it.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) => tablePage(context, args, turns, eq(turns.topicId, id)),
    }),
    participants: t.field({
      type: ParticipantConnection,
      description: "The members that have had a turn in it.",
      args: t.arg.connectionArgs(),
      async resolve(topic, args, context) {
        const participants = (await latestTurnsOf(context, topic.id))
          .map((turn) => ({ id: turn.memberId, responses: memberBudget(topic, turn.memberId), latestTurn: turn }))
          .sort((one, other) => one.id - other.id);

        return listPage(context, args, participants);
      },
    }),
  }),
});

lookupField("topic", TopicType);

builder.objectField(MessageType, "topic", (t) =>
  t.expose("topicId", { type: TopicType, nullable: true, description: "The topic that it opened or is part of." }),
);

builder.objectField(RoomType, "topics", (t) =>
  t.field({
    type: TopicType.connection,
    description: "Its topics.",
    args: {
      ...t.arg.connectionArgs(),
      states: t.arg({ type: [TopicStateType], description: "Only in these states." }),
    },
    resolve: ({ id }, args, context) =>
      tablePage(
        context,
        args,
        topics,
        and(eq(topics.roomId, id), args.states ? inArray(topics.state, args.states) : undefined),
      ),
  }),
);

builder.objectField(WorkspaceType, "participationModel", (t) =>
  t.expose("participationModelId", {
    type: ModelType,
    nullable: true,
    description: "The small model that decides whether a member speaks up. Null leaves that to the member's own.",
  }),
);

mutation("stopTopic", {
  description: "Stops a discussion: queued turns are void, and running ones publish nothing. Its tasks go on.",
  type: TopicType,
  input: revisedInput,
  ids: { id: Topics },
  resolve: (input, writer) => writer.commit((tx) => stopTopic(tx, input)),
});

mutation("continueTopic", {
  description: "Renews a paused or stopped topic's budgets, retries the answers that failed, and lets it go on.",
  type: TopicType,
  input: revisedInput,
  ids: { id: Topics },
  resolve: (input, writer) => writer.commit((tx) => continueTopic(tx, input)),
});
