import { eq } from "drizzle-orm";
import { postMessage } from "../rooms/messages.ts";
import { notice } from "../rooms/notice.ts";
import type { Transaction } from "../store/transaction.ts";
import { Messages } from "../tables/messages.ts";
import { Projects } from "../tables/projects.ts";
import { type Request, Requests } from "../tables/requests.ts";
import { Tasks, tasks } from "../tables/tasks.ts";

/** Says once how a plan's tasks ended. A task that went straight to a developer has its own card say so. */
export function postSummary(tx: Transaction, request: Request): void {
  if (request.plannerId === null || request.summaryMessageId !== null) return;

  const { id: replyToId, roomId, topicId } = Messages.get(tx, request.messageId);
  const lines = Tasks.where(tx, eq(tasks.requestId, request.id)).map(({ number, title, state, projectId }) => {
    const end = state === "COMPLETED" ? "merged" : state.toLowerCase();

    return `- ${notice(`Task ${number} in ${Projects.get(tx, projectId).name}, ${end}: ${title}`)}`;
  });
  const body = [`**The request has ended: ${request.mergedCount} of ${request.taskCount} merged.**`, "", ...lines].join(
    "\n",
  );

  const { id } = postMessage(tx, { roomId, topicId, replyToId, author: { kind: "SERVER" }, body });
  Requests.update(tx, request.id, { summaryMessageId: id }, "request.ended");
}
