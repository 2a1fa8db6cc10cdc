import { createHash } from "node:crypto";
import type { Copy } from "../agents/one-shot/host.ts";
import type { Transaction } from "../store/transaction.ts";
import { FileCopies, type FileCopy } from "../tables/catalog.ts";
import type { Task } from "../tables/tasks.ts";

export function recordCopy(tx: Transaction, task: Task, { source, sourcePath, path, bytes }: Copy): FileCopy {
  const origin = { sourceProjectId: source.id, sourcePath, sourceCommit: source.commit };
  const sha256 = createHash("sha256").update(bytes).digest("hex");

  return FileCopies.create(
    tx,
    { projectId: task.projectId, taskId: task.id, path, ...origin, sha256 },
    "fileCopy.created",
  );
}
