import type { Api } from "../client/api.ts";
import { newestNodes, nodesOf } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskFragment, TaskStage, TaskState, TasksQueryVariables } from "../generated/graphql.ts";
import { lowerCase } from "./enums.ts";
import { type GateSummary, summarizeGate } from "./gates.ts";
import { type ProjectOptions, requireNumbered, requireProject } from "./projects.ts";
import { type Standing, standingOf } from "./standing.ts";

export interface TaskSummary {
  id: string;
  project: string;
  number: number;
  title: string;
  state: Lowercase<TaskState>;
  stage: Lowercase<TaskStage>;
  standing: Standing;
  needsYou: boolean;
  /** Why it stopped, or what it waits for. */
  reason: string | null;
  pullRequest: number | null;
  createdAt: string;
}

export interface TaskDetails extends TaskSummary {
  goal: string;
  summary: string | null;
  developer: string;
  targetBranch: string;
  worktree: string | null;
  gates: GateSummary[];
}

graphql(`
  fragment Task on Task {
    id project { address } number title ...Standing needsUser reason waitingFor
    pullRequest { number } createdAt
  }
`);

const TASKS = graphql(`
  query Tasks($projectId: ID, $states: [TaskState!], $needsUser: Boolean, $last: Int, $before: String) {
    tasks(projectId: $projectId, states: $states, needsUser: $needsUser, last: $last, before: $before) {
      edges { node { ...Task } }
      pageInfo { ...Paging }
    }
  }
`);

const TASK_DETAILS = graphql(`
  query TaskDetails($id: ID!, $number: Int!) {
    project(id: $id) {
      found: task(number: $number) {
        ...Task
        goal summary member { name } targetBranch worktreePath gates { edges { node { ...Gate } } }
      }
    }
  }
`);

const TASK_ID = graphql(`
  query TaskId($id: ID!, $number: Int!) { project(id: $id) { found: task(number: $number) { id } } }
`);

/** Newest first. */
export async function readTasks(
  api: Api,
  filter: TasksQueryVariables,
  limit: number,
  isWanted: (task: TaskFragment) => boolean = () => true,
): Promise<{ tasks: TaskSummary[]; hasMore: boolean }> {
  const { nodes, hasMore } = await newestNodes(
    limit,
    async (range) => (await api.query(TASKS, { ...range, ...filter })).tasks,
  );

  return { tasks: nodes.filter(isWanted).map(summarizeTask), hasMore };
}

export async function readProjectTasks(
  api: Api,
  project: ProjectOptions & { needsYou?: boolean },
  limit: number,
): Promise<{ tasks: TaskSummary[]; hasMore: boolean }> {
  const { id } = await requireProject(api, project);

  return readTasks(api, { projectId: id, needsUser: project.needsYou || null }, limit);
}

export async function requireTaskId(api: Api, project: ProjectOptions, number: number): Promise<string> {
  return (await requireNumbered(api, project, "task", number, TASK_ID)).id;
}

export async function readTask(api: Api, project: ProjectOptions, number: number): Promise<TaskDetails> {
  const task = await requireNumbered(api, project, "task", number, TASK_DETAILS);

  return {
    ...summarizeTask(task),
    goal: task.goal,
    summary: task.summary,
    developer: task.member.name,
    targetBranch: task.targetBranch,
    worktree: task.worktreePath,
    gates: nodesOf(task.gates).map(summarizeGate),
  };
}

export function summarizeTask(task: TaskFragment): TaskSummary {
  return {
    id: task.id,
    project: task.project.address,
    number: task.number,
    title: task.title,
    state: lowerCase(task.state),
    stage: lowerCase(task.stage),
    standing: standingOf(task),
    needsYou: task.needsUser,
    reason: task.reason ?? task.waitingFor ?? queueReason(task),
    pullRequest: task.pullRequest?.number ?? null,
    createdAt: task.createdAt,
  };
}

function queueReason({ queueState }: TaskFragment): string | null {
  if (queueState === null) return null;

  return queueState === "PAUSED" ? "It is in the merge queue, which is paused." : "It is in the merge queue.";
}
