import type { Reader } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";

const listFormat = new Intl.ListFormat("en-GB");

/** Other tasks as one task's reader knows them. Numbers are a project's own, so those of another carry its name. */
export function nameTasks(reader: Reader, others: readonly Task[], from: Pick<Task, "projectId">): string {
  return listFormat.format(
    others.map(({ number, projectId }) =>
      projectId === from.projectId ? `task ${number}` : `task ${number} of ${Projects.get(reader, projectId).name}`,
    ),
  );
}
