import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Filter, withAnyOf } from "../store/paging.ts";
import { projects } from "../tables/projects.ts";
import { type TaskState, taskStates, tasks } from "../tables/tasks.ts";
import { attentionStates, dependableStates } from "./states.ts";

/** What is null or left out does not narrow the list. */
export interface TaskSearch {
  needsUser?: boolean | null;
  dependable?: boolean | null;
  states?: TaskState[] | null;
  projectId: number | null;
  memberId: number | null;
  number?: number | null;
}

export function tasksMatching(search: TaskSearch): Filter {
  const { needsUser, projectId, memberId, number } = search;
  const condition = and(
    needsUser == null ? undefined : (needsUser ? isNotNull : isNull)(tasks.needKind),
    projectId === null ? undefined : eq(tasks.projectId, projectId),
    memberId === null ? undefined : eq(tasks.memberId, memberId),
    number == null ? undefined : tasksNumbered(number),
  );

  return withAnyOf(condition, tasks.state, statesMatching(search));
}

/** The states that a match can be in, so that an index on state finds it. Null for any. */
function statesMatching({ needsUser, dependable, states }: TaskSearch): TaskState[] | null {
  if (!states && !needsUser && dependable == null) return null;

  return (states ?? taskStates)
    .filter((state) => !needsUser || attentionStates.includes(state))
    .filter((state) => dependable == null || dependableStates.includes(state) === dependable);
}

/** Naming every project lets the index on project and number find them. */
function tasksNumbered(number: number): SQL {
  return sql`${tasks.projectId} in (select ${projects.id} from ${projects}) and ${tasks.number} = ${number}`;
}
