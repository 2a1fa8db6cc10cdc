import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { apiClient, nodes } from "./client.ts";
import { sumProject, team } from "./replies.ts";
import { createRepository, scratchFolder } from "./repository.ts";
import { serveInChild, serveInProcess } from "./servers.ts";

const TASK = `query ($id: ID!) {
  task(id: $id) {
    id number revision title state stage heldStage verification landing reason reasonCode waitingFor remedies summary baseCommit worktreePath
    actions { cancel { open reason } retry { open reason } }
    gates { edges { node { id revision kind subject detail choices { key label } } } }
    runs { edges { node { id kind status exitCode } } }
    activities(first: 200) { edges { node { kind status toolName text output } } }
    pullRequest {
      id number revision state accepted nextMove
      actions { acceptAndMerge { open reason } merge { open reason } requestChanges { open reason } }
      delivery {
        id number commit baseCommit ref verification
        setup { status }
        checks { edges { node { command status exitCode note run { log { text downloadUrl } } } } }
        review { verdict summary limitations findings { path side line } rejectedSubmissions { submission problems } }
      }
    }
  }
}`;

const BUSY = ["QUEUED", "RUNNING", "STOPPING"];

export async function scriptedTeam(roles = {}) {
  const scripted = team(roles);
  const model = await startScriptedModel(scripted.script);
  onTestFinished(() => model.close());

  return {
    ...model,
    roles: scripted.roles,
    env: { WARDROOM_BASE_URL: model.baseUrl, WARDROOM_MODEL: "scripted", WARDROOM_CONCURRENCY: "32" },
  };
}

/**
 * A running workspace with a scripted team. `roles` replaces some of its replies, `connected: false` leaves
 * the model for the test to connect, and `child: true` runs the built bin so that it can be killed. Each start takes
 * a new port, unless `port` names one.
 */
export async function startWorkspace({ roles = {}, connected = true, child = false, env = {}, port = 0 } = {}) {
  const data = join(scratchFolder(), "data");
  const model = await scriptedTeam(roles);
  const serve = () =>
    (child ? serveInChild : serveInProcess)(data, { env: { ...(connected ? model.env : {}), ...env }, port });

  let server = await serve();
  onTestFinished(() => server.stop());
  const api = apiClient(() => server);

  async function addProject(files = sumProject, settings = {}) {
    const repository = createRepository(files);
    const input = { path: repository.path, checkCommands: ["node test.js"], scriptApproval: "ALWAYS", ...settings };
    const { id, homeRoom } = await api.mutate("addProject", input, "... on Project { id homeRoom { id } }");

    async function startTask(options = {}) {
      return taskHandle(api, (await api.mutate("startTask", { projectId: id, goal: "Fix sum", ...options })).id);
    }

    return { id, roomId: homeRoom.id, repository, startTask };
  }

  return {
    ...api,
    data,
    model,
    addProject,
    server: () => server,
    link: () => `${server.url}/?token=${server.token}`,
    task: (id) => taskHandle(api, id),
    /** Starts the server again, after the test has stopped it. */
    async start() {
      server = await serve();
    },
    /** A project with one task that has gone as far as it can by itself. */
    async settledTask(files = sumProject, settings = {}) {
      const project = await addProject(files, settings);
      const base = project.repository.head();
      const task = await project.startTask();

      return { project, repository: project.repository, base, task, view: await task.settled() };
    },
  };
}

export function taskHandle(api, id) {
  async function view() {
    const { task } = await api.query(TASK, { id });
    const delivery = task.pullRequest && {
      ...task.pullRequest.delivery,
      checks: nodes(task.pullRequest.delivery.checks),
    };

    return { ...task, gates: nodes(task.gates), runs: nodes(task.runs), activities: nodes(task.activities), delivery };
  }

  return {
    id,
    view,
    /** Waits until it needs the user or has ended. */
    async settled() {
      const state = async () => (await api.query("query ($id: ID!) { task(id: $id) { state } }", { id })).task.state;
      await expect.poll(state).toSatisfy((current) => !BUSY.includes(current));

      return view();
    },
    /** Accepts and merges its latest delivery, unless the input says otherwise. */
    async merge(input = {}) {
      const { pullRequest, delivery } = await view();
      const request = {
        id: pullRequest.id,
        expectedRevision: pullRequest.revision,
        commit: delivery.commit,
        expectedTargetCommit: delivery.baseCommit,
      };

      return api.attempt(
        "mergePullRequest",
        { ...request, accept: true, ...input },
        "... on PullRequest { state version { number commit } } ... on MergeBlockedError { blockers { kind message } }",
      );
    },
  };
}

/** The same, served by the built bin, as an integrator meets it. */
export const startBuiltWorkspace = (options = {}) => startWorkspace({ ...options, child: true });
