import { existsSync } from "node:fs";
import { join } from "node:path";
import { branchTip, requireNoOperation, verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, leftovers, removeWorktree } from "../../git-engine/worktrees.ts";
import { runCommand } from "../runs/command-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Project } from "../tables/projects.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { developStage, enqueueStage, prepareStage, subjectOf } from "./stages.ts";

/** Gives a task its own worktree at the target's committed HEAD, and runs set-up there. */
export const prepareHandler: StepHandler = handleStep(prepareStage, async (context) => {
  const { task, project } = subjectOf(context);
  await verifyRepository(project);

  const path = task.worktreePath ?? (await createWorktree(context, task, project));
  const { setupCommand: command } = task.configuration;

  if (command !== null) {
    const { error } = await runCommand(context, { kind: "SETUP", command, folder: path });
    if (error !== null)
      throw new StepError("SETUP_FAILED", `The set-up command “${command}” ${error}. Its log is under Activity.`);
  }

  const setupLeftovers = command === null ? [] : await leftovers({ root: project.path, path });

  return (tx) => enqueueStage(tx, Tasks.update(tx, task.id, { setupLeftovers }, "task.updated"), developStage, {});
});

async function createWorktree({ folders, commit }: StepContext, task: Task, project: Project): Promise<string> {
  const root = project.path;
  const path = join(folders.worktrees, project.address, `task-${task.number}`);

  await requireNoOperation(root);
  const baseCommit = await branchTip(root, task.targetBranch);

  // A base without a worktree means an attempt that was cut short. Nobody was told its path, so it holds no work.
  if (task.baseCommit !== null) await removeWorktree({ root, path });
  else if (existsSync(path))
    throw new StepError("WORKTREE_FAILED", `${path} already exists. Move it away, then retry.`);

  commit((tx) => Tasks.update(tx, task.id, { baseCommit }, "task.updated"));
  await addWorktree({ root, path, commit: baseCommit });
  commit((tx) => Tasks.update(tx, task.id, { worktreePath: path }, "task.updated"));

  return path;
}

/** Where a prepared task works. There is no falling back to the user's folder. */
export function worktreeOf(task: Task): { path: string; baseCommit: string } {
  const { worktreePath: path, baseCommit } = task;
  if (path === null || baseCommit === null) throw new Error(`Task ${task.id} was never prepared.`);
  if (!existsSync(path))
    throw new StepError("WORKTREE_DAMAGED", `The worktree ${path} is gone. Restore it and retry, or start a new task.`);

  return { path, baseCommit };
}
