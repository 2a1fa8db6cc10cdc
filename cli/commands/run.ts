import { addAbortListener } from "node:events";
import { messageOf } from "../../server/errors.ts";
import type { Api } from "../client/api.ts";
import { attach } from "../client/attach.ts";
import { ADD_PROJECT, CANCEL_TASK, CONNECT_MODEL, START_TASK } from "../client/mutations.ts";
import { Failure, Refusal } from "../failure.ts";
import { conclude } from "../following/conclude.ts";
import { followTask } from "../following/follow-task.ts";
import { landTask } from "../following/land-task.ts";
import { readOutcome } from "../following/outcome.ts";
import type { Report } from "../following/report.ts";
import { announceStalls } from "../following/stalls.ts";
import { graphql } from "../generated/gql.ts";
import type { WorkplaceFragment } from "../generated/graphql.ts";
import { stopSignal } from "../signals.ts";
import { say, showProgress } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { serverPath } from "../views/projects.ts";
import { readWorkspace } from "../views/workspace.ts";

interface RunOptions extends OutputOptions {
  repo: string;
  base?: string;
  check?: string[];
  merge?: boolean;
  allowCommands?: boolean;
  allowUnverified?: boolean;
}

graphql(`
  fragment Workplace on Project { id branches problem { message } }
`);

const INSPECT = graphql(`
  mutation Inspect($input: InspectRepositoryInput!) {
    result: inspectRepository(input: $input) { ... on RepositoryInspection { branch project { ...Workplace } } ...Refused }
  }
`);

/** What goes wrong before the task exists is thrown, and is wrong usage or set-up. */
export async function run(goal: string, options: RunOptions): Promise<void> {
  if (options.check?.some((command) => command.trim() === ""))
    throw new Failure("usage", "--check needs a command, and one is empty.");

  const api = await attach(options.data);
  announceStalls(api);

  try {
    const { eventCursor, defaultModel } = await readWorkspace(api);
    if (!defaultModel) await connectModelOfEnvironment(api);

    const project = await findProject(api, options);
    const input = {
      projectId: project.id,
      goal,
      targetBranch: options.base,
      checkCommands: options.check,
      allowCommands: options.allowCommands,
    };

    // From here a Ctrl-C must not leave a task behind that nobody watches.
    const stopped = stopSignal();
    const task = await api.mutate(START_TASK, input);
    say(`Task ${task.number} started on ${task.targetBranch}.`);

    await conclude(api, task, seeThrough(api, task.id, eventCursor, options, stopped), options.json);
  } finally {
    await api.close();
  }
}

async function seeThrough(
  api: Api,
  id: string,
  eventCursor: string,
  options: RunOptions,
  stopped: AbortSignal,
): Promise<Report> {
  async function cancel(): Promise<void> {
    showProgress("Cancelling…");
    await api.mutate(CANCEL_TASK, { id }).catch((error) => error instanceof Refusal || say(messageOf(error)));
  }

  addAbortListener(stopped, cancel);
  await followTask(api, id, eventCursor);

  const outcome = await readOutcome(api, id);
  if (outcome.report.status !== "ready" || !options.merge || stopped.aborted) return outcome.report;

  return landTask(api, id, outcome, { allowUnverified: options.allowUnverified, stopped });
}

/** A server that was started without a model is given the one that this command's environment names. */
async function connectModelOfEnvironment(api: Api): Promise<void> {
  const { WARDROOM_BASE_URL: baseUrl, WARDROOM_MODEL: model, WARDROOM_API_KEY: apiKey } = process.env;
  if (!baseUrl || !model) {
    throw new Failure(
      "set_up",
      "No model is connected. Set WARDROOM_BASE_URL and WARDROOM_MODEL, or connect one with `wardroom serve`.",
    );
  }

  await api.mutate(CONNECT_MODEL, { baseUrl, model, apiKey });
}

async function findProject(api: Api, { repo, base }: RunOptions): Promise<WorkplaceFragment> {
  const path = serverPath(repo);
  const { branch, project: known } = await api.mutate(INSPECT, { path });

  // --base is for this task. It becomes the project's default only when no branch is checked out.
  const project = known ?? (await addProject(api, path, branch ?? base));

  if (base !== undefined && !project.branches.includes(base))
    throw new Failure("set_up", `${path} has no branch named ${base}.`);
  if (base === undefined && project.problem) throw new Failure("set_up", project.problem.message);

  return project;
}

function addProject(api: Api, path: string, defaultBranch: string | undefined): Promise<WorkplaceFragment> {
  return api.mutate(ADD_PROJECT, { path, defaultBranch }).catch(async (error) => {
    // Another `run` may have added it in the meantime.
    const { project } = await api.mutate(INSPECT, { path });
    if (!project) throw error;

    return project;
  });
}
