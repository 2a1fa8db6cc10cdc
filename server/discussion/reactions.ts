import { and, eq, inArray } from "drizzle-orm";
import { postMessage } from "../rooms/messages.ts";
import { notice } from "../rooms/notice.ts";
import { getStep, STEP_CHANGED } from "../runs/steps.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { Messages } from "../tables/messages.ts";
import { Members, Rooms } from "../tables/rooms.ts";
import { type TaskState, Tasks } from "../tables/tasks.ts";
import { Topics, topics } from "../tables/topics.ts";
import { Turns } from "../tables/turns.ts";
import { advance } from "./floor.ts";
import { addToInboxes } from "./inbox.ts";
import { speakersIn } from "./speakers.ts";
import { endTurn, isLive, TURN_ENDED, turnOfStep } from "./turns.ts";

/** A task's outcomes are news. Its steps on the way are not. */
const NEWS: { event: string; state: TaskState; words: string }[] = [
  { event: "task.awaitingAcceptance", state: "AWAITING_ACCEPTANCE", words: "is ready for the user to accept" },
  { event: "task.needsInput", state: "NEEDS_INPUT", words: "needs the user's decision" },
  { event: "task.completed", state: "COMPLETED", words: "has landed" },
  { event: "task.failed", state: "FAILED", words: "failed" },
  { event: "task.cancelled", state: "CANCELLED", words: "was cancelled" },
];

export const discussionReactions: Reaction[] = [
  { on: [STEP_CHANGED], react: followStep },
  { on: [TURN_ENDED], react: (tx, turnId) => void advance(tx, Turns.get(tx, turnId).topicId) },
  { on: ["room.archived", "room.restored"], react: followArchive },
  ...NEWS.map((news): Reaction => ({ on: [news.event], react: (tx, taskId) => tellTopic(tx, taskId, news) })),
];

/** Follows a step that ended or paused under its turn. */
function followStep(tx: Transaction, stepId: number): void {
  const turn = turnOfStep(tx, stepId);
  if (!turn || !isLive(turn)) return;

  const { status, error } = getStep(tx, stepId);

  if (status === "WAITING" || status === "UNKNOWN") advance(tx, turn.topicId);

  // Talk changes nothing, so after a restart it is safe to take the turn again.
  if (status === "INTERRUPTED") endTurn(tx, turn.id, "INTERRUPTED", "The server stopped during it.");
  if (status === "CANCELLED") endTurn(tx, turn.id, "VOID", "You cancelled its run.");
  if (status !== "FAILED") return;

  endTurn(tx, turn.id, "FAILED", error);
  if (turn.kind === "RESPONSE") {
    const body = notice(`${Members.get(tx, turn.memberId).name} could not answer. ${error}`);
    postMessage(tx, { roomId: turn.roomId, topicId: turn.topicId, author: { kind: "SERVER" }, body });
  }
}

/** What only the archive held up goes on after it. Clients learn by an event whether the rest can be continued. */
function followArchive(tx: Transaction, roomId: number): void {
  const isRestored = Rooms.get(tx, roomId).archivedAt === null;
  const halted = and(eq(topics.roomId, roomId), inArray(topics.state, ["PAUSED", "STOPPED"]));

  for (const topic of Topics.where(tx, halted)) {
    if (isRestored && topic.state === "PAUSED") advance(tx, topic.id);
    else Topics.announce(tx, topic, "topic.updated");
  }
}

function tellTopic(tx: Transaction, taskId: number, { state, words }: (typeof NEWS)[number]): void {
  const task = Tasks.get(tx, taskId);
  const { topicId } = Messages.get(tx, task.sourceMessageId);
  if (topicId === null || task.state !== state) return;

  const topic = Topics.get(tx, topicId);
  if (topic.mode !== "PEER" || topic.state === "STOPPED") return;

  const text = [`Task ${task.number} (“${task.title}”) ${words}.`, task.reason ?? task.summary].join(" ").trim();
  const memberIds = speakersIn(tx, topic).map(({ id }) => id);
  addToInboxes(tx, topic.id, memberIds, { kind: "TASK_NEWS", text });

  // Whoever only ordered work has not asked for talk about it. The news waits until they do.
  if (topic.questionId !== null) advance(tx, topic.id);
}
