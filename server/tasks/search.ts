import { and, eq, exists, inArray, isNotNull, isNull, notExists, type SQL, sql } from "drizzle-orm";
import { type Filter, withAnyOf } from "../store/paging.ts";
import { liveEntryStates, queueEntries } from "../tables/integrations.ts";
import { projects } from "../tables/projects.ts";
import { type TaskState, taskStates, tasks } from "../tables/tasks.ts";
import { attentionStates, dependableStates, unfinishedStates } from "./states.ts";

/** What is null or left out does not narrow the list. */
export interface TaskSearch {
  needsUser?: boolean | null;
  dependable?: boolean | null;
  inMergeQueue?: boolean | null;
  states?: TaskState[] | null;
  projectId: number | null;
  memberId: number | null;
  number?: number | null;
}

const liveEntry = sql`(select 1 from ${queueEntries} where ${eq(queueEntries.taskId, tasks.id)} and ${inArray(queueEntries.state, liveEntryStates)})`;

export function tasksMatching(search: TaskSearch): Filter {
  const { needsUser, inMergeQueue, projectId, memberId, number } = search;
  const condition = and(
    needsUser == null ? undefined : (needsUser ? isNotNull : isNull)(tasks.needKind),
    inMergeQueue == null ? undefined : (inMergeQueue ? exists : notExists)(liveEntry),
    projectId === null ? undefined : eq(tasks.projectId, projectId),
    memberId === null ? undefined : eq(tasks.memberId, memberId),
    number == null ? undefined : tasksNumbered(number),
  );

  return withAnyOf(condition, tasks.state, statesMatching(search));
}

/** The states that a match can be in, so that an index on state finds it. Null for any. */
function statesMatching({ needsUser, dependable, inMergeQueue, states }: TaskSearch): TaskState[] | null {
  if (!states && !needsUser && !inMergeQueue && dependable == null) return null;

  return (states ?? taskStates)
    .filter((state) => !needsUser || attentionStates.includes(state))
    .filter((state) => !inMergeQueue || unfinishedStates.includes(state))
    .filter((state) => dependable == null || dependableStates.includes(state) === dependable);
}

/** Naming every project lets the index on project and number find them. */
function tasksNumbered(number: number): SQL {
  return sql`${tasks.projectId} in (select ${projects.id} from ${projects}) and ${tasks.number} = ${number}`;
}
