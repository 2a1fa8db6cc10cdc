import { existsSync } from "node:fs";
import { requireNoOperation, verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, type Leftover, leftovers, removeWorktree } from "../../git-engine/worktrees.ts";
import { requireScriptApproval } from "../checks/script-approval.ts";
import { copiesIn, copyIgnoredFiles } from "../projects/copied-files.ts";
import { runCommand } from "../runs/command-run.ts";
import { handleStep, type StepContext, type StepHandler, undoIfCancelled } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Project } from "../tables/projects.ts";
import { type Task, Tasks } from "../tables/tasks.ts";
import { startingCommit } from "../tasks/dependency-work.ts";
import { remakeLostWorktree } from "../tasks/lost-worktree.ts";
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
import { worktreePathFor } from "../tasks/worktree-path.ts";
import { SETUP_FAILED, workBeforeSetup } from "./work-before-setup.ts";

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
  const record = {
    setupLeftovers: leftoversAfter(task, isUntouched ? [] : await leftovers({ root, path }), work),
    copiedPaths: copiesIn(task).map((copy) => copy.path),
  };

  if (error !== null) {
    // The next attempt could no longer tell these from work.
    context.commit((tx) => Tasks.update(tx, task.id, record, "task.updated"));

    throw new StepError(SETUP_FAILED, `The set-up command “${command}” ${error}. Its log is under Activity.`);
  }

  return (tx) =>
    enqueueNext(tx, Tasks.update(tx, task.id, { ...record, prepared: true }, "task.updated"), next ?? firstWork(task));
});

/** Adds what this set-up left to what earlier ones did. */
function leftoversAfter({ prepared, setupLeftovers }: Task, found: Leftover[], work: Set<string>): Leftover[] {
  const isLeft = ({ path }: Leftover) => !work.has(path);
  const all = [...(prepared ? setupLeftovers : setupLeftovers.filter(isLeft)), ...found.filter(isLeft)];

  return [...new Map(all.map((leftover) => [leftover.path, leftover])).values()];
}

function firstWork({ revertsVersionId: versionId }: Task): NextStage {
  return versionId === null ? nextStage(developStage, {}) : nextStage(revertStage, { versionId });
}

async function createWorktree(context: StepContext, task: Task, project: Project): Promise<string> {
  const { store, folders, commit } = context;
  const root = project.path;
  const path = worktreePathFor(folders, project, task);

  await requireNoOperation(root);
  const revised = revisedDelivery(store, task.id);
  const baseCommit = revised?.baseCommit ?? (await startingCommit(context, task, root));

  // A base without a worktree means an attempt that was cut short. Nobody was told its path, so it holds no work.
  if (task.baseCommit !== null) await removeWorktree({ root, path });
  else if (existsSync(path))
    throw new StepError("WORKTREE_FAILED", `${path} already exists. Move it away, then retry.`);

  commit((tx) => Tasks.update(tx, task.id, { baseCommit }, "task.updated"));
  undoIfCancelled(context, async () => {
    if (subjectOf(context).task.worktreePath === null) await removeWorktree({ root, path });
  });
  await addWorktree({ root, path, commit: revised?.commit ?? baseCommit, signal: context.signal });
  commit((tx) => Tasks.update(tx, task.id, { worktreePath: path }, "task.updated"));

  return path;
}
