import { ExpectedError, messageOf } from "../../server/errors.ts";
import type { Api } from "../client/api.ts";
import { attach } from "../client/attach.ts";
import { Refusal } from "../failure.ts";
import { showFailedLogs } from "../following/failed-logs.ts";
import { followTask } from "../following/follow-task.ts";
import { landTask } from "../following/land-task.ts";
import { readOutcome } from "../following/outcome.ts";
import { exitCodeOf, failedReport, printReport, type Report } from "../following/report.ts";
import { announceStalls } from "../following/stalls.ts";
import { stopSignal } from "../signals.ts";
import { endProgress, say, showProgress } from "../terminal/output.ts";
import { projectAt, serverPath } from "../views/projects.ts";

export interface RunOptions {
  data: string;
  repo: string;
  base?: string;
  check?: string[];
  merge?: boolean;
  allowCommands?: boolean;
  allowUnverified?: boolean;
  json?: boolean;
}

interface ProjectView {
  id: string;
  branches: string[];
  problem: { message: string } | null;
}

const PROJECT = "id branches problem { message }";

/** What goes wrong before the task exists is thrown, and is wrong usage or set-up. */
export async function run(goal: string, options: RunOptions): Promise<void> {
  if (options.check?.some((command) => command.trim() === ""))
    throw new ExpectedError("--check needs a command, and one is empty.");

  const api = await attach(options.data);
  announceStalls(api);

  try {
    const { eventCursor } = await requireModel(api);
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
    const task = await api.mutate<{ id: string; number: number; targetBranch: string }>(
      "startTask",
      input,
      "... on Task { id number targetBranch }",
    );
    say(`Task ${task.number} started on ${task.targetBranch}.`);

    const report = await seeThrough(api, task.id, eventCursor, options, stopped).catch((error) =>
      failedReport(messageOf(error)),
    );
    endProgress();
    await showFailedLogs(api, task.id).catch(() => {});
    printReport(report, options.json ?? false, task.targetBranch);
    process.exitCode = exitCodeOf(report);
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
    await api
      .mutate("cancelTask", { id }, "__typename")
      .catch((error) => error instanceof Refusal || say(messageOf(error)));
  }

  if (stopped.aborted) void cancel();
  stopped.addEventListener("abort", cancel);

  await followTask(api, id, eventCursor);

  const outcome = await readOutcome(api, id);
  if (outcome.report.status !== "ready" || !options.merge || stopped.aborted) return outcome.report;

  return landTask(api, id, outcome, { allowUnverified: options.allowUnverified, stopped });
}

/** A server that was started without a model is given the one that this command's environment names. */
async function requireModel(api: Api): Promise<{ eventCursor: string }> {
  const { workspace } = await api.query<{ workspace: { eventCursor: string; defaultModel: object | null } }>(
    "{ workspace { eventCursor defaultModel { id } } }",
  );
  if (workspace.defaultModel) return workspace;

  const { WARDROOM_BASE_URL: baseUrl, WARDROOM_MODEL: model, WARDROOM_API_KEY: apiKey } = process.env;
  if (!baseUrl || !model) {
    throw new ExpectedError(
      "No model is connected. Set WARDROOM_BASE_URL and WARDROOM_MODEL, or connect one with `wardroom serve`.",
    );
  }

  await api.mutate("connectModel", { baseUrl, model, apiKey }, "__typename");
  return workspace;
}

async function findProject(api: Api, { repo, base }: RunOptions): Promise<ProjectView> {
  const path = serverPath(repo);
  const lookUp = () => projectAt<ProjectView>(api, path, PROJECT);

  const project =
    (await lookUp()) ??
    (await addProject(api, path, base).catch(async (error) => {
      // Another `run` may have added it in the meantime.
      const added = await lookUp();
      if (!added) throw error;

      return added;
    }));

  if (base !== undefined && !project.branches.includes(base))
    throw new ExpectedError(`${path} has no branch named ${base}.`);
  if (base === undefined && project.problem) throw new ExpectedError(project.problem.message);

  return project;
}

async function addProject(api: Api, path: string, base: string | undefined): Promise<ProjectView> {
  const { branch } = await api.mutate<{ branch: string | null }>(
    "inspectRepository",
    { path },
    "... on RepositoryInspection { branch }",
  );

  // --base is for this task. It becomes the project's default only when no branch is checked out.
  return api.mutate("addProject", { path, defaultBranch: branch ?? base }, `... on Project { ${PROJECT} }`);
}
