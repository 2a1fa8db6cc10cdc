import { join } from "node:path";
import type { Folders } from "../folders.ts";
import type { Integration } from "../tables/integrations.ts";
import type { Project } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";

/** Where a task's worktree is made, or that of one of its integrations. */
export function worktreePathFor(folders: Folders, project: Project, task: Task, integration?: Integration): string {
  const suffix = integration ? `-integration-${integration.number}` : "";

  return join(folders.worktrees, project.address, `task-${task.number}${suffix}`);
}
