import { retryRefusal, retryTurn } from "../server/discussion/commands.ts";
import type { Message } from "../server/tables/messages.ts";
import { type TurnKind, type TurnStatus, Turns } from "../server/tables/turns.ts";
import { builder } from "./builder.ts";
import { actionsType, createdField, enumType } from "./fields.ts";
import { childBy } from "./loaders.ts";
import { mutation } from "./mutation.ts";
import { MemberType, MessageType, RunType, TopicType, TurnType } from "./nodes.ts";

const turnOfMessage = childBy(Turns, "messageId");

const TurnKindType = enumType<TurnKind>("TurnKind", "What a turn is for.", {
  CHECK: "A participation check: deciding cheaply whether to speak.",
  RESPONSE: "Writing one message, or skipping.",
});

const TurnStatusType = enumType<TurnStatus>("TurnStatus", "How a turn stands.", {
  QUEUED: "It waits for a slot.",
  RUNNING: "It is under way.",
  PUBLISHED: "Its message is in the room.",
  ACCEPTED: "The member chose to respond, which is its next turn.",
  SKIPPED: "The member had nothing to add.",
  DUPLICATE: "Its message repeated another exactly, and was dropped.",
  FAILED: "It ended with an error. For a check, that is not a yes.",
  INTERRUPTED: "The server stopped under it, and a new turn takes its place.",
  OUT_OF_BUDGET: "The budget ran out during it. After Continue, a new turn takes its place.",
  VOID: "The user stopped it.",
});

const TurnActionsType = actionsType("TurnActions", { retry: "`retryTurn`" });

TurnType.implement({
  description: "One member's go at its inbox in a topic.",
  fields: (t) => ({
    ...createdField(t),
    topic: t.expose("topicId", { type: TopicType, description: "What it is part of." }),
    member: t.expose("memberId", { type: MemberType, description: "Whose it is." }),
    kind: t.expose("kind", { type: TurnKindType, description: "What it is for." }),
    status: t.expose("status", { type: TurnStatusType, description: "How it stands." }),
    reason: t.exposeString("reason", {
      nullable: true,
      description: "Why it ended so: the member's own words for a decision, or the error.",
    }),
    attempts: t.exposeInt("attempts", { description: "What it cost the budget: one, and each retry or revision." }),
    run: t.expose("runId", { type: RunType, nullable: true, description: "What the member read and wrote." }),
    message: t.expose("messageId", { type: MessageType, nullable: true, description: "The message that it began." }),
    actions: t.field({
      type: TurnActionsType,
      description: "What the user can do with it.",
      resolve: (turn, _args, { services }) => ({ retry: retryRefusal(services.store, turn) }),
    }),
  }),
});

const MessageStatusType = enumType<Message["status"]>("MessageStatus", "How far a message has come.", {
  STREAMING: "A member is writing it. It has its id and place already, and no body yet.",
  PUBLISHED: "It is final.",
  DISCARDED: "Its turn ended without publishing it, so lists leave it out.",
});

builder.objectField(MessageType, "status", (t) =>
  t.expose("status", { type: MessageStatusType, description: "How far it has come." }),
);

builder.objectField(MessageType, "turn", (t) =>
  t.field({
    type: TurnType,
    nullable: true,
    description: "The turn in which a member wrote it. While it streams, its text is that run's `runOutput`.",
    resolve: ({ id, memberId }, _args, context) => (memberId === null ? null : turnOfMessage(context, id)),
  }),
);

mutation("retryTurn", {
  description: "Gives a member whose turn failed another. It is charged to the topic's budget.",
  type: TopicType,
  input: (t) => ({ id: t.id({ required: true, description: "The turn that failed." }) }),
  ids: { id: Turns },
  resolve: (input, writer) => writer.commit((tx) => retryTurn(tx, input)),
});
