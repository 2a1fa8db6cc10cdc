import { resolve } from "node:path";
import { ExpectedError, messageOf } from "../server/errors.ts";
import { type Api, Refusal } from "./api.ts";
import { attach } from "./attach.ts";
import { showFailedLogs } from "./failed-logs.ts";
import { followTask } from "./follow-task.ts";
import { landTask } from "./land-task.ts";
import { exitCodeOf, failedReport, printReport, type Report } from "./report.ts";
import { stopRequested } from "./signals.ts";
import { readOutcome } from "./task-outcome.ts";
import { say } from "./terminal.ts";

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
    const task = await api.mutate<{ id: string; number: number; targetBranch: string }>(
      "startTask",
      input,
      "... on Task { id number targetBranch }",
    );
    say(`Task ${task.number} started on ${task.targetBranch}.`);

    const report = await seeThrough(api, task.id, eventCursor, options).catch((error) =>
      failedReport(messageOf(error)),
    );
    await showFailedLogs(api, task.id).catch(() => {});
    printReport(report, options.json ?? false, task.targetBranch);
    process.exitCode = exitCodeOf(report);
  } finally {
    await api.close();
  }
}

async function seeThrough(api: Api, id: string, eventCursor: string, options: RunOptions): Promise<Report> {
  let wasStopped = false;
  const stopped = stopRequested();
  void stopped.then(async () => {
    wasStopped = true;
    say("Cancelling…");
    await api
      .mutate("cancelTask", { id }, "__typename")
      .catch((error) => error instanceof Refusal || say(messageOf(error)));
  });

  await followTask(api, id, eventCursor);

  const { report, mergeInput } = await readOutcome(api, id);
  if (report.status !== "ready" || !options.merge || wasStopped) return report;

  try {
    const obstacle = await landTask(api, id, { ...mergeInput, allowUnverified: options.allowUnverified }, stopped);

    // Integration may have put another commit, with its own checks and review, in the delivery's place.
    const { report: final } = await readOutcome(api, id);
    if (obstacle === null) return final;

    return { ...final, status: wasStopped ? "failed" : "blocked", reason: final.reason ?? obstacle };
  } catch (error) {
    if (!(error instanceof Refusal)) return { ...report, status: "failed", reason: messageOf(error) };

    const hint =
      report.checks.length === 0 && !options.allowUnverified ? " Add a --check, or give --allow-unverified." : "";
    return { ...report, status: "blocked", reason: error.message + hint };
  }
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
  // The server's working folder may not be this one. It expands a leading ~ itself.
  const path = /^~(\/|$)/.test(repo) ? repo : resolve(repo);
  const lookUp = async () =>
    (
      await api.mutate<{ project: ProjectView | null }>(
        "inspectRepository",
        { path },
        `... on RepositoryInspection { project { ${PROJECT} } }`,
      )
    ).project;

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
