import type { Api } from "../client/api.ts";
import { type Connection, newestNodes, nodesOf } from "../client/pages.ts";
import { GATE, type GateNode, type GateSummary, summarizeGate } from "./gates.ts";
import { type ProjectOptions, requireNumbered, requireProject } from "./projects.ts";

export interface TaskSummary {
  id: string;
  project: string;
  number: number;
  title: string;
  state: string;
  stage: string;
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

export interface TaskNode extends Omit<TaskSummary, "project" | "pullRequest" | "needsYou"> {
  project: { address: string };
  needsUser: boolean;
  waitingFor: string | null;
  pullRequest: { number: number } | null;
}

interface DetailedNode extends TaskNode, Pick<TaskDetails, "goal" | "summary" | "targetBranch"> {
  member: { name: string };
  worktreePath: string | null;
  gates: Connection<GateNode>;
}

export const TASK =
  "id project { address } number title state stage needsUser reason waitingFor pullRequest { number } createdAt";

/** Newest first. `filter` holds arguments of the `tasks` query. */
export async function readTasks(
  api: Api,
  filter: string,
  limit: number,
): Promise<{ tasks: TaskSummary[]; hasMore: boolean }> {
  const { nodes, hasMore } = await newestNodes<TaskNode>(api, { field: "tasks", filter, selection: TASK }, limit);

  return { tasks: nodes.map(summarizeTask), hasMore };
}

export async function readProjectTasks(
  api: Api,
  project: ProjectOptions & { needsYou?: boolean },
  limit: number,
): Promise<{ tasks: TaskSummary[]; hasMore: boolean }> {
  const { id } = await requireProject(api, project);

  return readTasks(api, `projectId: "${id}" ${project.needsYou ? "needsUser: true" : ""}`, limit);
}

export async function readTask(api: Api, project: ProjectOptions, number: number): Promise<TaskDetails> {
  const selection = `${TASK} goal summary member { name } targetBranch worktreePath gates { edges { node { ${GATE} } } }`;
  const task = await requireNumbered<DetailedNode>(api, project, { field: "task", number, selection });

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

export function summarizeTask(task: TaskNode): TaskSummary {
  return {
    id: task.id,
    project: task.project.address,
    number: task.number,
    title: task.title,
    state: task.state.toLowerCase(),
    stage: task.stage.toLowerCase(),
    needsYou: task.needsUser,
    reason: task.reason ?? task.waitingFor,
    pullRequest: task.pullRequest?.number ?? null,
    createdAt: task.createdAt,
  };
}
