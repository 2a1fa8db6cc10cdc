import { discuss } from "../discussion/topics.ts";
import { parseBranch } from "../input.ts";
import type { Services } from "../runs/services.ts";
import type { Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Message } from "../tables/messages.ts";
import type { RequestBounds } from "../tables/requests.ts";
import { type Task, Tasks, taskMessages } from "../tables/tasks.ts";
import { applyAmendment } from "../tasks/amend.ts";
import { createTask } from "../tasks/create.ts";
import { requireDependencies } from "../tasks/dependency-links.ts";
import { startPlanning } from "./planning.ts";
import { postUserMessage, type UserMessageInput } from "./post.ts";
import { type Route, routeOf } from "./route.ts";
import { openingsIn } from "./staffing.ts";
import { moveRequest, openRequest } from "./states.ts";
import { submit } from "./submission.ts";

export type SendMessageInput = UserMessageInput & RequestBounds;

export function sendMessage(services: Services, writer: Writer, input: SendMessageInput): Promise<Message> {
  return submit(
    services,
    writer,
    () => routeOf(services.store, input),
    (route) => (tx) => sendAlong(tx, route, input),
  );
}

/** The user's message, and whatever it asks for, in one transaction. */
export function sendAlong(tx: Transaction, route: Route, input: SendMessageInput): Message {
  const message = postUserMessage(tx, input);
  const targetBranch = parseBranch("targetBranch", input.targetBranch);
  const bounds = { projectId: input.projectId, targetBranch, dependsOn: input.dependsOn };

  switch (route.kind) {
    case "NOTE":
      break;
    case "DISCUSS":
      openRequest(tx, message, "DISCUSSED");
      discuss(tx, message);
      break;
    case "AMEND":
      amend(tx, message, Tasks.get(tx, route.task.id));
      break;
    case "ASSIGN":
      createTask(tx, openRequest(tx, message, "ASSIGNED"), message, {
        ...bounds,
        projectId: route.projectId,
        memberId: route.memberId,
      });
      break;
    case "CLARIFY":
      moveRequest(tx, openRequest(tx, message, "PLANNING", bounds).id, "clarify", { reason: route.question });
      break;
    case "PLAN":
      // What the user got wrong is refused now, since no planner could mend it.
      openingsIn(tx, route.room, bounds.projectId);
      requireDependencies(tx, bounds.dependsOn ?? []);
      startPlanning(tx, openRequest(tx, message, "PLANNING", bounds));
      break;
  }

  return message;
}

function amend(tx: Transaction, message: Message, task: Task): void {
  if (message.attachmentIds.length > 0) {
    const attachmentIds = [...new Set([...task.attachmentIds, ...message.attachmentIds])];
    Tasks.update(tx, task.id, { attachmentIds }, "task.updated");
  }

  applyAmendment(tx, { id: task.id, amendment: message.body });
  tx.db.insert(taskMessages).values({ messageId: message.id, taskId: task.id, card: false }).run();
  openRequest(tx, message, "AMENDED");
}
