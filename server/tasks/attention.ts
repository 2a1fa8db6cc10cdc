import { and, eq, not, type SQL, sql } from "drizzle-orm";
import { inActiveProject } from "../projects/archive.ts";
import { type Filter, withAnyOf } from "../store/paging.ts";
import { type Project, projects } from "../tables/projects.ts";
import { type Task, type TaskState, tasks } from "../tables/tasks.ts";
import { attentionStates, tasksIn } from "./states.ts";

/** Nothing can be done about a task while its project is archived, so then it needs nobody. */
export function taskNeedsUser({ state }: Task, { archivedAt }: Project): boolean {
  return attentionStates.includes(state) && archivedAt === null;
}

/** What is null or left out does not narrow the list. */
export interface TaskSearch {
  needsUser?: boolean | null;
  states?: TaskState[] | null;
  projectId: number | null;
  memberId: number | null;
  number?: number | null;
}

export function tasksMatching({ needsUser, states, projectId, memberId, number }: TaskSearch): Filter {
  const isNeeded = sql`(${tasksIn(attentionStates)} and ${inActiveProject})`;
  const condition = and(
    needsUser === true ? inActiveProject : undefined,
    needsUser === false ? not(isNeeded) : undefined,
    projectId === null ? undefined : eq(tasks.projectId, projectId),
    memberId === null ? undefined : eq(tasks.memberId, memberId),
    number == null ? undefined : tasksNumbered(number),
  );
  const wanted = needsUser ? attentionStates.filter((state) => states?.includes(state) ?? true) : states;

  return withAnyOf(condition, tasks.state, wanted);
}

/** Naming every project lets the index on project and number find them. */
function tasksNumbered(number: number): SQL {
  return sql`${tasks.projectId} in (select ${projects.id} from ${projects}) and ${tasks.number} = ${number}`;
}
