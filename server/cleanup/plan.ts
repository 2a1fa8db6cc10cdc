import { createHash } from "node:crypto";
import { and, eq, isNotNull } from "drizzle-orm";
import { diskUse } from "../../git-engine/retire.ts";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import { enqueue } from "../runs/steps.ts";
import { pageOfTable } from "../store/paging.ts";
import type { Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { finishedStates, type Task, Tasks, tasks } from "../tables/tasks.ts";
import { tasksIn } from "../tasks/states.ts";
import { cleanupStep } from "./cleanup-step.ts";
import { type CleanupBlocker, diskBlockers, recordBlockers } from "./survey.ts";
import { worktreesOf } from "./worktrees.ts";

/** One task, one project's finished tasks, or the workspace's. */
export interface CleanupScope {
  taskId?: number | null;
  projectId?: number | null;
}

export interface CleanupItem {
  task: Task;
  paths: string[];
  bytes: number;
  blockers: CleanupBlocker[];
}

export interface CleanupPlan {
  items: CleanupItem[];
  /** The scope has more tasks than one cleanup takes. */
  hasMore: boolean;
  /** Null when nothing can be removed. */
  token: string | null;
}

export async function previewCleanup(services: Services, scope: CleanupScope, now = Date.now()): Promise<CleanupPlan> {
  const { rows, hasNext } = tasksInScope(services.store, scope);
  const items: CleanupItem[] = [];

  for (const task of rows) {
    const worktrees = worktreesOf(services.store, task);
    const blockers = recordBlockers(services.store, task);
    let bytes = 0;

    for (const worktree of worktrees) {
      blockers.push(...(await diskBlockers(services, task, worktree)));
      bytes += await diskUse(worktree.path);
    }

    if (worktrees.length > 0) items.push({ task, paths: worktrees.map(({ path }) => path), bytes, blockers });
  }

  const eligible = eligibleOf(items);
  return { items, hasMore: hasNext, token: eligible.length > 0 ? tokenFor(eligible, now) : null };
}

export function eligibleOf(items: CleanupItem[]): CleanupItem[] {
  return items.filter(({ blockers }) => blockers.length === 0);
}

/** Commits the intent to remove exactly what a recent preview showed as eligible. */
export function cleanUp(
  services: Services,
  writer: Writer,
  { token, ...scope }: CleanupScope & { token: string },
): Promise<{ taskIds: number[]; bytes: number }> {
  return writer.commitAfter(
    async () => {
      const plan = await previewCleanup(services, scope, issuedAt(token));

      // Among several tasks, a blocker may be one that the preview showed already, and so not what has changed.
      if (plan.token !== token) throw outdated(plan.items.length === 1 ? plan.items[0]?.blockers[0] : undefined);

      return eligibleOf(plan.items);
    },
    (items) => (tx) => {
      for (const item of items) queueRemoval(tx, item);

      return { taskIds: items.map(({ task }) => task.id), bytes: items.reduce((sum, { bytes }) => sum + bytes, 0) };
    },
  );
}

function queueRemoval(tx: Transaction, { task: { id: taskId, roomId, projectId }, bytes }: CleanupItem): void {
  const [blocker] = recordBlockers(tx, Tasks.get(tx, taskId));
  if (blocker) throw outdated(blocker);

  enqueue(tx, cleanupStep, { taskId, roomId, projectId, lane: "cleanup" }, { bytes });
}

function tasksInScope(reader: Reader, { taskId, projectId }: CleanupScope): { rows: Task[]; hasNext: boolean } {
  if (taskId != null && projectId != null)
    throw new InvalidInputError("projectId", "Name a task or a project, not both.");
  if (taskId != null) return { rows: [Tasks.get(reader, taskId)], hasNext: false };

  const inProject = projectId == null ? undefined : eq(tasks.projectId, Projects.get(reader, projectId).id);
  const condition = and(inProject, tasksIn(finishedStates), isNotNull(tasks.worktreePath));

  return pageOfTable(reader, tasks, condition, {
    after: null,
    before: null,
    size: limits.maxCleanupTasks,
    fromEnd: false,
  });
}

/** It is no secret and grants nothing. It shows that the caller saw these very paths, and when. */
function tokenFor(items: CleanupItem[], now: number): string {
  const shown = items.map(({ task, paths }) => [task.id, task.revision, paths]);
  const digest = createHash("sha256").update(JSON.stringify([now, shown]));

  return `${now}.${digest.digest("base64url")}`;
}

function issuedAt(token: string): number {
  const time = Number(/^(\d{1,15})\./.exec(token)?.[1]);
  if (Number.isNaN(time)) throw new InvalidInputError("token", "This is not a token that a cleanup preview gave out.");
  if (Date.now() - time > limits.cleanupTokenMs) throw new InvalidStateError("The preview has expired. Preview again.");

  return time;
}

function outdated(blocker: CleanupBlocker | undefined): InvalidStateError {
  return new InvalidStateError(
    `Something has changed since the preview, so nothing was removed. ${blocker?.message ?? "Preview again."}`,
  );
}
