import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { sumProject } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { changesOf, held, reaches, scribe } from "./scenes.ts";

const goal = "Write one to a.txt";
const DEVELOPING = { state: "RUNNING", stage: "DEVELOP", waitingFor: null, remedies: [] };

test("a queued task says what it waits for, and a new developer or a higher limit starts it", async () => {
  const workspace = await startWorkspace({ roles: { developer: held(scribe).reply } });
  const project = await workspace.addProject(sumProject, { setupCommand: "true", scriptApproval: null });
  const memberOf = async ({ id }) =>
    (await workspace.query("query ($id: ID!) { task(id: $id) { member { id name } } }", { id })).task.member;

  const first = await project.startTask({ goal });
  const second = await project.startTask({ goal });
  // Both have then begun their set-up, which must not count as work.
  await first.settled();
  await workspace.mutate("answerGate", { id: (await second.settled()).gates[0].id, approve: true });
  await reaches(second, {
    state: "QUEUED",
    waitingFor: "Developer is busy with task 1.",
    remedies: ["ADD_DEVELOPER", "RAISE_LIMIT"],
  });

  await workspace.mutate("addDeveloperForTask", { id: second.id });
  await Promise.all([reaches(first, DEVELOPING), reaches(second, DEVELOPING)]);
  expect(await changesOf(workspace, second)).toEqual([
    { kind: "REASSIGNED", text: "Developer 2 joined the room, and takes it over from Developer." },
  ]);
  expect(await workspace.attempt("addDeveloperForTask", { id: second.id })).toMatchObject({
    __typename: "InvalidStateError",
  });

  const third = await project.startTask({ goal });
  const fourth = await project.startTask({ goal });
  expect([(await memberOf(third)).name, (await memberOf(fourth)).name]).toEqual(["Developer", "Developer 2"]);
  expect((await third.view()).waitingFor).toBe(
    "Developer is busy with task 1. The room sample is at its limit, with 2 tasks running. The workspace is at its limit, with 2 tasks running.",
  );

  const { provider } = (await workspace.query("{ workspace { defaultModel { provider { id name } } } }")).workspace
    .defaultModel;
  await workspace.mutate("updateProvider", { id: provider.id, maxConcurrentCalls: 2 });
  await workspace.mutate("raiseLimitsForTask", { id: third.id });
  const { searchMessages } = await workspace.query('{ searchMessages(query: "now runs") { edges { node { body } } } }');
  expect(nodes(searchMessages).map(({ body }) => body)).toEqual([
    `Each member now runs 2 tasks at once. This room now runs 3 tasks at once. The workspace now runs 3 tasks at once. ${provider.name} takes 2 calls at once, so they take turns with the model. That limit is in Settings › Models.`,
  ]);
  await workspace.mutate("updateProvider", { id: provider.id, maxConcurrentCalls: 32 });
  await reaches(third, DEVELOPING);
  await workspace.mutate("updateWorkspace", { maxRunningTasks: 9 });
  expect(await fourth.view()).toMatchObject({
    waitingFor: "The room sample is at its limit, with 3 tasks running.",
    remedies: ["RAISE_LIMIT"],
  });

  await workspace.mutate("updateRoom", { id: project.roomId, maxRunningTasks: 4 });
  await reaches(fourth, DEVELOPING);
});

test("a task can name its developer, and lists filter by status, member and project before paging", async () => {
  const workspace = await startWorkspace({ roles: { developer: held(scribe).reply } });
  const [project, other] = [await workspace.addProject(), await workspace.addProject()];
  const { room } = await workspace.query(
    "query ($id: ID!) { room(id: $id) { members { edges { node { id name agent { id } } } } } }",
    { id: project.roomId },
  );
  const seat = (name) => nodes(room.members).find((member) => member.name === name);
  const spare = await workspace.mutate("addMember", { roomId: project.roomId, agentId: seat("Developer").agent.id });

  await project.startTask({ goal, memberId: seat("Developer").id });
  const queued = await project.startTask({ goal, memberId: seat("Developer").id });
  const spares = await project.startTask({ goal, memberId: spare.id });
  const others = await other.startTask({ goal });
  await workspace.mutate("cancelTask", { id: queued.id });

  const firstOf = async (filter) =>
    nodes((await workspace.query(`{ tasks(first: 1, ${filter}) { edges { node { id } } } }`)).tasks).map(
      ({ id }) => id,
    );
  expect(await firstOf("states: [CANCELLED]")).toEqual([queued.id]);
  expect(await firstOf(`memberId: "${spare.id}"`)).toEqual([spares.id]);
  expect(await firstOf(`projectId: "${other.id}"`)).toEqual([others.id]);
  expect(await firstOf(`projectId: "${other.id}", states: [CANCELLED]`)).toEqual([]);

  expect(
    await workspace.attempt("startTask", { projectId: project.id, goal, memberId: seat("Reviewer").id }),
  ).toMatchObject({
    field: "memberId",
    message: "Reviewer cannot take this task in sample. Choose from Developer, Developer 2.",
  });
});

test("a developer takes its next task while the checks of the last one run", async () => {
  const workspace = await startWorkspace({ roles: { developer: scribe } });
  const project = await workspace.addProject(undefined, { checkCommands: [] });

  const slow = await project.startTask({ goal, checkCommands: ["sleep 600"] });
  const next = await project.startTask({ goal });

  expect((await next.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(await slow.view()).toMatchObject({ state: "RUNNING", stage: "CHECK" });
});
