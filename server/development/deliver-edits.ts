import { paragraphs } from "../agents/quoting.ts";
import { InvalidStateError } from "../errors.ts";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import { StepError } from "../runs/steps.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Task } from "../tables/tasks.ts";
import { taskFor } from "../tasks/commands.ts";
import { WORKTREE_GONE } from "../tasks/lost-worktree.ts";
import { enqueueStage, pinStage } from "../tasks/stages.ts";
import { moveTask } from "../tasks/states.ts";
import { undeliveredTree } from "./pin-step.ts";

export interface DeliverEditsInput extends RevisedInput {
  summary?: string | null;
}

/** Delivers a stopped task's worktree as the user has left it. It is checked and reviewed like any delivery. */
export function deliverEdits(store: Store, writer: Writer, input: DeliverEditsInput): Promise<Task> {
  const typed = optionalText("summary", input.summary, limits.maxMessageChars);

  return writer.commitAfter(
    // Asked first, so that a click with nothing to deliver does not turn a task that has passed into a failed one.
    () => undeliveredTree(store, taskFor(store, input, "deliverEdits")).catch(refuse),
    () => (tx) => {
      const task = moveTask(tx, taskFor(tx, input, "deliverEdits").id, "resume");
      enqueueStage(tx, task, pinStage, {
        userSummary: typed ?? paragraphs(task.summary, "Includes edits made by hand."),
      });

      return task;
    },
  );
}

function refuse(error: unknown): never {
  if (!(error instanceof StepError)) throw error;

  // A step's own advice is to retry, which a task that has passed cannot do.
  throw new InvalidStateError(
    error.code === WORKTREE_GONE
      ? "Its worktree is gone, and any edits with it. Put the folder back, then deliver again."
      : error.message,
  );
}
