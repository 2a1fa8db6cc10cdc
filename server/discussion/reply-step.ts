import { eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import { memberInRole } from "../rooms/queries.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { enqueue, getStep, inputOf, STEP_CHANGED, StepError, type StepKind } from "../runs/steps.ts";
import { pageOfTable } from "../store/paging.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { type Message, Messages, messages } from "../tables/messages.ts";
import { Members, type Room } from "../tables/rooms.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor, profileOf } from "../team/profiles.ts";
import coordinatorPrompt from "./coordinator.md?raw";

const replyStep: StepKind<{ messageId: number; profile: Profile }> = { name: "reply", pool: "TURN" };

export function requestReply(tx: Transaction, room: Room, message: Message): void {
  const profile = profileOf(tx, memberInRole(tx, room, "COORDINATOR"));

  enqueue(tx, replyStep, { roomId: room.id, lane: `turn:${profile.memberId}` }, { messageId: message.id, profile });
}

/** The coordinator answers one message. It has no tools, so it cannot start or change anything. */
export const replyHandler: StepHandler = handleStep(replyStep, async (context, { messageId, profile }) => {
  const message = Messages.get(context.store, messageId);
  const agent = openAgentRun(context, { kind: "DISCUSSION", profile, engine: engineFor(context, profile) });

  const { reply } = await agent.takeTurn({
    instructions: instructionsFor(coordinatorPrompt, profile),
    prompt: paragraphs(
      quoted("earlier_messages", recentMessages(context.store, message)),
      quoted("message", message.body),
    ),
    attachments: promptFiles(context, message.attachmentIds),
    folder: null,
    tools: [],
  });
  if (reply.trim() === "") throw new StepError("EMPTY_REPLY", "The model's reply was empty.");

  return (tx) =>
    postMessage(tx, { roomId: message.roomId, author: { kind: "MEMBER", id: profile.memberId }, body: reply });
});

/** A reply that never comes is a visible failure. */
export const replyReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const step = getStep(tx, stepId);
      const input = inputOf(replyStep, step);
      if (!input || step.error === null || step.roomId === null) return;

      const cause = step.status === "INTERRUPTED" ? "The server stopped. Send your message again." : step.error;
      postMessage(tx, {
        roomId: step.roomId,
        author: { kind: "SERVER" },
        body: `${input.profile.name} could not answer. ${cause}`,
      });
    },
  },
];

function recentMessages(reader: Reader, current: Message): string {
  const window = { after: null, before: current.id, size: limits.defaultPageSize, fromEnd: true };
  const { rows } = pageOfTable(reader, messages, eq(messages.roomId, current.roomId), window);

  const authorOf = ({ authorKind, memberId }: Message) =>
    memberId === null ? authorKind.toLowerCase() : Members.get(reader, memberId).name;
  const text = rows.map((message) => `${authorOf(message)}: ${message.body}`).join("\n\n");

  return text.length > limits.maxRecentMessageChars
    ? `[earlier text left out] ${text.slice(-limits.maxRecentMessageChars)}`
    : text;
}
