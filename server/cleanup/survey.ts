import { basename, join } from "node:path";
import { changedFiles } from "../../git-engine/diff.ts";
import { contains, entryAt, ownLocation, realLocation } from "../../git-engine/disk.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { readContents } from "../../git-engine/retire.ts";
import { liveIntegration } from "../integration/states.ts";
import { mergeUnderWay } from "../pulls/actions.ts";
import type { Services } from "../runs/services.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { finishedStates, type Task } from "../tables/tasks.ts";
import { dependantsOf } from "../tasks/dependencies.ts";
import { unsettledSteps } from "../tasks/stages.ts";
import { savedTrees, type TaskWorktree } from "./worktrees.ts";

export interface CleanupBlocker {
  kind:
    | "UNFINISHED"
    | "LIVE_RUN"
    | "MERGE_UNSETTLED"
    | "CANDIDATE_OPEN"
    | "DEPENDANT"
    | "DIRTY_FILES"
    | "SUBMODULE_CHANGED"
    | "NOT_OURS"
    | "UNREADABLE";
  message: string;
}

/** Why there is no point in previewing a task's cleanup, or null. */
export function cleanupRefusal(task: Task, isRemoving: boolean): string | null {
  if (!isFinished(task)) return "Only a merged or abandoned task can be cleaned up.";
  if (isRemoving) return "Its worktrees are being removed.";

  return task.worktreePath === null ? "It has no worktree." : null;
}

function isFinished({ state }: Task): boolean {
  return finishedStates.includes(state);
}

/** What the database has against removing a task's worktrees. */
export function recordBlockers(reader: Reader, task: Task): CleanupBlocker[] {
  const blockers: CleanupBlocker[] = [];
  const block = (kind: CleanupBlocker["kind"], message: string) => blockers.push({ kind, message });

  if (!isFinished(task)) block("UNFINISHED", `Task ${task.number} is neither merged nor abandoned.`);

  if (mergeUnderWay({ task })) block("MERGE_UNSETTLED", "Its merge is not settled.");
  else if (unsettledSteps(reader, task).length > 0) block("LIVE_RUN", "Something of it is still under way.");

  if (liveIntegration(reader, task.id)) block("CANDIDATE_OPEN", "It has an integration that has not landed.");

  for (const { number, title } of dependantsOf(reader, task.id).filter((dependant) => !isFinished(dependant))) {
    block("DEPENDANT", `Task ${number}, “${title}”, builds on it. Merge or abandon that first.`);
  }

  return blockers;
}

/** What the disk has against removing a worktree. Whatever cannot be read counts against it. */
export async function diskBlockers(services: Services, task: Task, worktree: TaskWorktree): Promise<CleanupBlocker[]> {
  try {
    await verifyRepository(Projects.get(services.store, task.projectId));
    const foreign = await whyNotOurs(services, worktree.path);

    return foreign ? [{ kind: "NOT_OURS", message: foreign }] : await workBlockers(services.store, task, worktree);
  } catch (error) {
    if (error instanceof RepositoryError) return [{ kind: "UNREADABLE", message: error.message }];
    throw error;
  }
}

async function whyNotOurs({ store, folders }: Services, path: string): Promise<string | null> {
  const location = await ownLocation(path);
  const home = await realLocation(folders.worktrees);
  if (home === null || !contains(home, location)) return `${path} lies outside the workspace's worktrees folder.`;

  const project = Projects.where(store, undefined).find(({ path: root }) => contains(location, root));
  if (project) return `${path} holds the project “${project.name}”.`;

  const isRepository =
    (await entryAt(location))?.isDirectory() && (await entryAt(join(location, ".git")))?.isDirectory();
  return isRepository ? `${path} holds a repository of its own. Move it away first.` : null;
}

async function workBlockers(reader: Reader, task: Task, worktree: TaskWorktree): Promise<CleanupBlocker[]> {
  const contents = await readContents(worktree);
  if (!contents) return [];

  const { tree, unrecordable } = contents;
  const dirty = await dirtyFiles(worktree.root, await savedTrees(reader, task, worktree), tree);
  const blocker = (kind: CleanupBlocker["kind"], what: string, paths: string[]) =>
    paths.length > 0
      ? [{ kind, message: `${basename(worktree.path)} ${what}: ${namePaths(paths)}. Move or undo them first.` }]
      : [];

  return [
    ...blocker("DIRTY_FILES", "has changes that are kept nowhere else", dirty),
    ...blocker("SUBMODULE_CHANGED", "has changes in a submodule or inner repository", unrecordable),
  ];
}

/** How a tree differs from the saved one that is most like it. */
async function dirtyFiles(root: string, saved: string[], tree: string): Promise<string[]> {
  if (saved.includes(tree)) return [];

  const differences = await Promise.all(saved.map((other) => changedFiles(root, other, tree)));
  const fewest = differences.reduce((least, files) => (files.length <= least.length ? files : least));

  return fewest.map(({ path }) => path);
}
