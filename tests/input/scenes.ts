import { expect } from "vitest";
import { integrate } from "../landing/support.ts";
import { nodes } from "../support/client.ts";
import { call, plan, WRONG_SUM } from "../support/replies.ts";
import { createRepository, openRepository } from "../support/repository.ts";
import { scriptedTeam } from "../support/workspace.ts";

/** For each mutation that takes text, the way to an input that it accepts. They work in this order. */
export async function scenesIn(workspace, settled) {
  return { ...workScenes(workspace, settled), ...(await settingScenes(workspace)) };
}

const always = (input) => () => input;

async function settingScenes(workspace) {
  const idOf = async (name, input) => (await workspace.mutate(name, input)).id;
  const named = (input) => (count) => ({ ...input, name: `name-${count}` });
  const addressed = (input) => (count) => ({ ...input, name: "New", address: `new-${count}` });

  const { id: projectId } = await workspace.addProject();
  const { project, models } = await workspace.query(
    `{ project(id: "${projectId}") { versions { edges { node { id } } } } models { edges { node { provider { id } } } } }`,
  );
  const agentId = await idOf("createAgent", { name: "Spare", role: "COORDINATOR" });
  const roomId = await idOf("createRoom", { name: "Spare" });
  const issueId = await idOf("createIssue", { projectId, title: "Slow" });
  const server = { transport: "STDIO", address: "true" };

  let unused = createRepository();
  async function newRepository() {
    const { projects } = await workspace.query("{ projects { edges { node { path } } } }");
    if (nodes(projects).some(({ path }) => path === unused.path)) unused = createRepository();

    return { path: unused.path };
  }

  return {
    createRoom: named({}),
    updateRoom: always({ id: roomId }),
    createAgent: named({ role: "COORDINATOR" }),
    copyAgent: always({ id: agentId }),
    addMember: always({ roomId, agentId }),
    updateMember: always({ id: await idOf("addMember", { roomId, agentId }) }),
    updateAgent: always({ id: agentId }),
    pinAgreement: always({ roomId }),
    editAgreement: always({ id: await idOf("pinAgreement", { roomId, body: "Be brief." }) }),
    createIssue: always({ projectId, title: "Slow" }),
    updateIssue: always({ id: issueId }),
    commentOnIssue: always({ issueId }),
    createToken: always({ scopes: ["READ"] }),
    addMcpServer: named(server),
    updateMcpServer: async (count) => ({ id: await idOf("addMcpServer", { ...server, name: `spare-${count}` }) }),
    discoverModels: always({ baseUrl: workspace.model.baseUrl }),
    connectModel: async () => ({ baseUrl: (await scriptedTeam()).baseUrl, model: "scripted" }),
    updateProvider: always({ id: nodes(models)[0].provider.id }),
    allowHosts: always({}),
    disallowHost: always({}),
    inspectRepository: always({}),
    addProject: newRepository,
    createProject: addressed({}),
    forkProject: addressed({ versionId: nodes(project.versions)[0].id }),
    updateProject: always({ id: projectId }),
    removeCommandPrefix: always({ projectId }),
    cleanUp: always({ projectId }),
  };
}

function workScenes(workspace, { project, task, view }) {
  const pull = { id: view.pullRequest.id };

  // A developer that changes nothing brings its task to rest soonest.
  Object.assign(workspace.model.roles, {
    planner: () => plan({ kind: "clarify", text: "Which part?" }),
    developer({ prompt, step }) {
      if (prompt.includes("Never finish")) return { chunks: [], end: "stall" };

      return prompt.includes("Ask first") && step === 0 ? call("ask_user", { question: "Which?" }) : { text: "Done." };
    },
  });

  const atRest = (scene) => () => task.settled().then(scene);

  async function conflict() {
    project.repository.commit({ "sum.js": WRONG_SUM });

    return { id: (await integrate(workspace, task)).integration.id };
  }

  function edited() {
    openRepository(view.worktreePath).write({ "notes.txt": "By hand\n" });

    return { id: task.id };
  }

  async function asking() {
    const { gates } = await (await project.startTask({ goal: "Ask first" })).settled();

    return { id: gates[0].id, approve: true };
  }

  async function unclear() {
    const input = { roomId: project.roomId, body: "Improve it" };
    const { request } = await workspace.mutate("sendMessage", input, "... on Message { request { id } }");
    const read = () => workspace.query(`{ node(id: "${request.id}") { ... on Request { state } } }`);
    await expect.poll(read).toEqual({ node: { state: "NEEDS_CLARIFICATION" } });

    return request;
  }

  return {
    commentOnPullRequest: always({ pullRequestId: pull.id, body: "Why?", path: "sum.js", line: 1 }),
    requestReview: always(pull),
    deliverEdits: atRest(edited),
    useCurrentSettings: atRest(always({ id: task.id })),
    requestChanges: atRest(always(pull)),
    amendTask: atRest(always({ id: task.id })),
    resolveIntegration: atRest(conflict),
    answerGate: asking,
    continueRequest: unclear,
    sendMessage: always({ roomId: project.roomId, body: "Improve it" }),
    steerTask: async () => ({ id: (await project.startTask({ goal: "Never finish" })).id }),
    startTask: always({ projectId: project.id, goal: "Fix sum" }),
  };
}
