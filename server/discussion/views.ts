import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { namesIn } from "../../git-engine/disk.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { branchTip, verifyRepository } from "../../git-engine/repository.ts";
import { addWorktree, removeWorktree } from "../../git-engine/worktrees.ts";
import { messageOf } from "../errors.ts";
import type { StepContext } from "../runs/step-context.ts";
import { getStep } from "../runs/steps.ts";
import type { Project } from "../tables/projects.ts";
import { Deliveries, standingDeliveries } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { activeStates } from "../tasks/states.ts";
import type { Subject } from "./subject.ts";

/** Files to read, and what the reader should know of them. */
export interface View {
  note: string;
  /** Null when there is no code. Most turns read nothing, so the folder is filled only when this is first called. */
  open: (() => Promise<string>) | null;
}

const CHECKOUT_NAME = /^reading-(\d+)$/;

export async function viewOf(context: StepContext, { project, task }: Subject): Promise<View> {
  try {
    return task ? viewOfTask(context, project, task) : await viewOfProject(context, project);
  } catch (error) {
    // The team can still talk about a project whose folder has moved.
    if (error instanceof RepositoryError) return noCode(`${project.name} cannot be read. ${messageOf(error)}`);
    throw error;
  }
}

export function noCode(why: string): View {
  return { note: `You have no code to read. ${why}`, open: null };
}

/** Stands where a project's root would, so that no relative path leads anywhere. */
export async function emptyFolder({ folders }: StepContext): Promise<string> {
  const path = join(folders.checkouts, ".empty");
  await mkdir(path, { recursive: true });

  return path;
}

async function viewOfProject(context: StepContext, project: Project): Promise<View> {
  await verifyRepository(project);
  const commit = await branchTip(project.path, project.defaultBranch);

  return {
    note: `You can read ${project.name} at commit ${commit}, the tip of ${project.defaultBranch}. The user's uncommitted changes are not in it.`,
    open: checkoutOnDemand(context, project, commit),
  };
}

function viewOfTask(context: StepContext, project: Project, task: Task): View {
  const name = `task ${task.number} of ${project.name} (“${task.title}”)`;
  const delivery = Deliveries.last(context.store, standingDeliveries(task.id));
  const isBeingWritten = activeStates.includes(task.state) && ["PREPARE", "DEVELOP", "PIN"].includes(task.stage);
  const { worktreePath } = task;

  if (delivery && !isBeingWritten) {
    return {
      note: `You can read what ${name} delivered, fixed at commit ${delivery.commit}.`,
      open: checkoutOnDemand(context, project, delivery.commit),
    };
  }

  if (worktreePath === null || !existsSync(worktreePath))
    return noCode(`There is no worktree of ${name} at present, and nothing else stands in for it.`);

  return {
    note: `You can read the live worktree of ${name}. It is unfinished work, and may change while you read.`,
    open: async () => worktreePath,
  };
}

function checkoutOnDemand(context: StepContext, project: Project, commit: string): () => Promise<string> {
  let checkout: Promise<string> | undefined;

  return () => {
    checkout ??= checkOut(context, project, commit);
    return checkout;
  };
}

async function checkOut(context: StepContext, project: Project, commit: string): Promise<string> {
  const { folders, store, step } = context;
  const parent = join(folders.checkouts, project.address);
  const remove = (name: string) => removeWorktree({ root: project.path, path: join(parent, name) });
  const own = `reading-${step.id}`;
  await verifyRepository(project);

  // A crash leaves its checkout behind.
  for (const name of await namesIn(parent)) {
    const stepId = CHECKOUT_NAME.exec(name)?.[1];
    if (stepId && (name === own || getStep(store, Number(stepId)).endedAt !== null)) await remove(name);
  }

  context.cleanups.push(() => remove(own));
  await addWorktree({ root: project.path, path: join(parent, own), commit });

  return join(parent, own);
}
