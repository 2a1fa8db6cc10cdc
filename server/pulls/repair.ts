import { requireAttachments } from "../attachments/attachments.ts";
import type { Folders } from "../folders.ts";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { Comments } from "../tables/comments.ts";
import { type PullRequest, PullRequests } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { developStage, enqueueStage } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { handOff } from "./briefings.ts";
import { factsFor } from "./commands.ts";
import { commentsOn, recordComment } from "./comments.ts";
import { factsOf, type PullFacts } from "./facts.ts";
import { evidenceBlockers, type MergeBlocker } from "./merge-gate.ts";
import { concludeTask } from "./verdict.ts";

export interface RequestChangesInput extends RevisedInput {
  instructions?: string | null;
  attachmentIds?: number[] | null;
}

/** Evidence that is merely missing is not the developer's to mend. */
const REPAIRABLE: readonly MergeBlocker["kind"][] = ["CHECK_FAILED", "CHECK_VOID", "SYNTAX_ERROR", "REVIEW_REJECTED"];

/** Sends the developer back for a new delivery. It also gives automatic repair its rounds afresh. */
export function requestChanges(tx: Transaction, folders: Folders, input: RequestChangesInput): PullRequest {
  const facts = factsFor(tx, input, "requestChanges");
  const attachmentIds = requireAttachments(tx, input.attachmentIds);
  const body = optionalText("instructions", input.instructions, limits.maxMessageChars) ?? "";

  const task = moveTask(tx, facts.task.id, "rework");
  if (body || attachmentIds.length > 0) recordComment(tx, facts.delivery, { body, attachmentIds });
  if (body) postTaskMessage(tx, task, { author: tx.actor, body });

  return sendBack(tx, folders, facts, 0);
}

/** Ends a delivery's checks and review: it goes back to its developer if automatic repair may, or else to the user. */
export function repairOrConclude(tx: Transaction, folders: Folders, pullRequestId: number): void {
  const facts = factsOf(tx, pullRequestId);
  const { task, pull, delivery } = facts;
  const rounds = limits.automaticRepairRounds;

  const wantsRepair =
    task.configuration.automaticRepair &&
    delivery.origin === "DEVELOPER" &&
    evidenceBlockers(facts).some(({ kind }) => REPAIRABLE.includes(kind));

  if (wantsRepair && pull.repairRounds < rounds) {
    const round = pull.repairRounds + 1;
    postTaskMessage(tx, task, { body: `Task ${task.number}: Automatic repair, round ${round} of ${rounds}.` });
    sendBack(tx, folders, facts, round);
    return;
  }

  concludeTask(tx, pullRequestId);

  if (wantsRepair) {
    const stopped = `Automatic repair stopped after ${rounds} rounds.`;
    Tasks.update(tx, task.id, { reason: `${stopped} ${Tasks.get(tx, task.id).reason}` }, "task.updated");
    postTaskMessage(tx, task, { body: `Task ${task.number}: ${stopped} It needs your decision.` });
  }
}

function sendBack(tx: Transaction, folders: Folders, facts: PullFacts, repairRounds: number): PullRequest {
  const { pull, task, delivery } = facts;
  const comments = commentsOn(tx, pull.id).map((comment) =>
    comment.sentWithDeliveryId === null
      ? Comments.revise(tx, comment.id, { sentWithDeliveryId: delivery.id }, "comment.sent")
      : comment,
  );

  enqueueStage(tx, task, developStage, { handOff: handOff(folders, facts, comments) });

  return PullRequests.revise(tx, pull.id, { acceptedCommit: null, repairRounds }, "pullRequest.changesRequested");
}
