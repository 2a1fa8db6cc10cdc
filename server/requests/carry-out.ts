import { answerInTopic, discuss } from "../discussion/topics.ts";
import { postMessage } from "../rooms/messages.ts";
import { defaultResponder } from "../rooms/queries.ts";
import { attachmentsOf, typedWords, wordsOf } from "../rooms/words.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Message, Messages } from "../tables/messages.ts";
import type { Request } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Task } from "../tables/tasks.ts";
import { Topics } from "../tables/topics.ts";
import { createTask } from "../tasks/create.ts";
import type { Plan, TaskPlan } from "./plan.ts";
import { startPlanning } from "./planning.ts";
import { moveRequest } from "./states.ts";

export function carryOut(tx: Transaction, request: Request, plan: Plan, plannerId: number): void {
  const message = Messages.get(tx, request.messageId);

  if (plan.kind === "clarify") {
    moveRequest(tx, request.id, "clarify", { reason: plan.text, choices: plan.choices });
  } else if (plan.kind === "tasks") {
    // The planner has read history and attachments, so its word alone does not show that the user asked for work.
    if (message.intent === "EXECUTE") assign(tx, request, plan, plannerId);
    else startPlanning(tx, request, plan);
  } else if (plan.kind === "answer" && isAddressed(tx, message, plannerId)) {
    moveRequest(tx, request.id, "answer");
    answerInTopic(tx, message, plannerId, plan.text);
  } else {
    moveRequest(tx, request.id, "discuss");
    discuss(tx, message, { speakerIds: plan.kind === "discuss" ? plan.speakers : [] });
  }
}

/** Makes all of a plan's tasks. If one is refused, the transaction takes the others back. */
export function assign(tx: Transaction, request: Request, plan: TaskPlan, plannerId: number): void {
  const words = wordsOf(tx, request);
  const { roomId, topicId } = words.message;
  const source = { ...words.message, body: typedWords(words), attachmentIds: attachmentsOf(words) };
  const made: Task[] = [];

  moveRequest(tx, request.id, "assign");
  if (plan.text !== "")
    postMessage(tx, { roomId, topicId, author: { kind: "MEMBER", id: plannerId }, body: plan.text });

  for (const { title, goal, project, member, after } of plan.tasks) {
    const earlier = made.filter((_task, index) => after?.includes(index + 1)).map(({ id }) => id);

    made.push(
      createTask(tx, request, source, {
        projectId: project,
        memberId: member,
        targetBranch: request.bounds.targetBranch,
        dependsOn: [...(request.bounds.dependsOn ?? []), ...earlier],
        planned: { title, goal },
      }),
    );
  }
}

/** A planner's own answer stands only where it would have been the one to speak. */
function isAddressed(tx: Transaction, { roomId, topicId, mentionIds }: Message, plannerId: number): boolean {
  if (mentionIds.length > 0) return mentionIds.every((id) => id === plannerId);
  if (topicId !== null && Topics.get(tx, topicId).mode === "COORDINATOR") return true;

  return defaultResponder(tx, Rooms.get(tx, roomId))?.id === plannerId;
}
