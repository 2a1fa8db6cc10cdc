import { existsSync } from "node:fs";
import { join } from "node:path";
import { requireNoOperation, verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, leftovers, removeWorktree } from "../../git-engine/worktrees.ts";
import { requireScriptApproval } from "../checks/script-approval.ts";
import { copyIgnoredFiles } from "../projects/copied-files.ts";
import { runCommand } from "../runs/command-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Project } from "../tables/projects.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { startingCommit } from "../tasks/dependency-work.ts";
import { remakeLostWorktree } from "../tasks/lost-worktree.ts";
import { isPrepared } from "../tasks/refusals.ts";
import { revisedDelivery } from "../tasks/revisions.ts";
import {
  developStage,
  enqueueNext,
  type NextStage,
  nextStage,
  prepareStage,
  revertStage,
  subjectOf,
} from "../tasks/stages.ts";
import { leftoversOf } from "../tasks/worktree.ts";
import { workBeforeSetup } from "./work-before-setup.ts";

/** Gives a task its own worktree, copies the project's ignored files into it, and runs set-up there. */
export const prepareHandler: StepHandler = handleStep(prepareStage, async (context, { next }) => {
  const { task, project } = subjectOf(context);
  await verifyRepository(project);
  await remakeLostWorktree(context);

  const root = project.path;
  const path = task.worktreePath ?? (await createWorktree(context, task, project));
  const { setupCommand: command, copiedFiles } = task.configuration;

  const work = await workBeforeSetup(context.store, task, root);
  await copyIgnoredFiles(root, path, copiedFiles);

  if (command !== null) await requireScriptApproval(context, task);
  const error = command === null ? null : (await runCommand(context, { kind: "SETUP", command, folder: path })).error;

  const isUntouched = command === null && task.worktreePath === null;
  const left = isUntouched ? [] : (await leftovers({ root, path })).filter((change) => !work.has(change.path));
  const setupLeftovers = [...leftoversOf(task), ...left];

  if (error !== null) {
    // The next attempt could no longer tell these from work.
    if (isPrepared(task)) context.commit((tx) => Tasks.update(tx, task.id, { setupLeftovers }, "task.updated"));

    throw new StepError("SETUP_FAILED", `The set-up command “${command}” ${error}. Its log is under Activity.`);
  }

  return (tx) =>
    enqueueNext(tx, Tasks.update(tx, task.id, { setupLeftovers }, "task.updated"), next ?? firstWork(task));
});

function firstWork({ revertsVersionId: versionId }: Task): NextStage {
  return versionId === null ? nextStage(developStage, {}) : nextStage(revertStage, { versionId });
}

async function createWorktree(context: StepContext, task: Task, project: Project): Promise<string> {
  const { store, folders, commit } = context;
  const root = project.path;
  const path = join(folders.worktrees, project.address, `task-${task.number}`);

  await requireNoOperation(root);
  const revised = revisedDelivery(store, task.id);
  const baseCommit = revised?.baseCommit ?? (await startingCommit(context, task, root));

  // A base without a worktree means an attempt that was cut short. Nobody was told its path, so it holds no work.
  if (task.baseCommit !== null) await removeWorktree({ root, path });
  else if (existsSync(path))
    throw new StepError("WORKTREE_FAILED", `${path} already exists. Move it away, then retry.`);

  commit((tx) => Tasks.update(tx, task.id, { baseCommit }, "task.updated"));
  await addWorktree({ root, path, commit: revised?.commit ?? baseCommit });
  commit((tx) => Tasks.update(tx, task.id, { worktreePath: path }, "task.updated"));

  return path;
}
