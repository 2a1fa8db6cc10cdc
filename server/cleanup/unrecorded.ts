import { existsSync } from "node:fs";
import { and, eq, isNull } from "drizzle-orm";
import { removeWorktree } from "../../git-engine/worktrees.ts";
import type { Services } from "../runs/services.ts";
import { Integrations, integrations } from "../tables/integrations.ts";
import { Projects } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { worktreePathFor } from "../tasks/worktree-path.ts";

/**
 * Removes the worktrees that a crash or a failure kept a finished task from recording. Nobody was told their paths,
 * so they hold no work, and no preview would list them.
 */
export async function removeUnrecorded({ store, folders, log }: Services, task: Task): Promise<void> {
  const project = Projects.get(store, task.projectId);
  const unprepared = Integrations.where(store, and(eq(integrations.taskId, task.id), isNull(integrations.draftCommit)));
  const paths = unprepared.map((integration) => worktreePathFor(folders, project, task, integration));
  if (task.baseCommit !== null && task.worktreePath === null) paths.push(worktreePathFor(folders, project, task));

  for (const path of paths.filter(existsSync)) {
    await removeWorktree({ root: project.path, path }).catch((error) =>
      log.warn({ err: error }, "A half-made worktree could not be removed"),
    );
  }
}
