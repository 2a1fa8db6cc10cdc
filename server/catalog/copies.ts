import { createHash } from "node:crypto";
import type { SQL } from "drizzle-orm";
import type { Copy } from "../agents/one-shot/host.ts";
import { InvalidStateError } from "../errors.ts";
import { among } from "../store/entity.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { FileCopies, type FileCopy, fileCopies } from "../tables/catalog.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { lineageOf } from "../tasks/revisions.ts";

export function recordCopy(tx: Transaction, task: Task, { source, sourcePath, path, bytes }: Copy): FileCopy {
  const origin = { sourceProjectId: source.id, sourcePath, sourceCommit: source.commit };
  const sha256 = createHash("sha256").update(bytes).digest("hex");

  return FileCopies.create(
    tx,
    { projectId: task.projectId, taskId: task.id, path, ...origin, sha256 },
    "fileCopy.created",
  );
}

/** The condition for a task's copies. A revision starts from earlier work, and so carries its copies too. */
export function copiesOf(reader: Reader, task: Task): SQL {
  return among(
    fileCopies.taskId,
    lineageOf(reader, task).map(({ id }) => id),
  );
}

/** A copy lands only as part of a reviewed diff. */
export function mayCopy({ configuration }: Task): boolean {
  return configuration.reviewer !== null;
}

/** Neither a revision nor new settings may take away the reviewer of a task that has copied. */
export const copyReactions: Reaction[] = [
  {
    on: ["task.created", "task.queued"],
    react(tx, taskId) {
      const task = Tasks.get(tx, taskId);
      const copy = mayCopy(task) ? undefined : FileCopies.last(tx, copiesOf(tx, task));
      if (!copy) return;

      throw new InvalidStateError(
        `${copy.path} was copied from another project, so this work needs a review. Require one in the project's settings.`,
      );
    },
  },
];
