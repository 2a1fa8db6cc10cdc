import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

const ROOM = `query ($id: ID!) { room(id: $id) {
  mode archivedAt defaultResponder { name }
  members { edges { node { id name enabled timeLimitMinutes projects { edges { node { id } } } } } }
} }`;

async function view(workspace, id) {
  const { room } = await workspace.query(ROOM, { id });
  const members = nodes(room.members).map((member) => ({
    ...member,
    projects: nodes(member.projects).map(({ id }) => id),
  }));

  return { ...room, members, member: (name) => members.find((member) => member.name === name) };
}

test("a room's first project goes to its members, and a later one only to those that are granted it", async () => {
  const workspace = await startWorkspace();
  const [first, second] = [await workspace.addProject(), await workspace.addProject()];
  const agent = (name, role) => workspace.mutate("createAgent", { name, role });
  const [builder, critic] = [await agent("Builder", "DEVELOPER"), await agent("Critic", "REVIEWER")];
  const create = (input) => workspace.attempt("createRoom", { name: "Parser", ...input }, "... on Room { id }");

  expect((await create({ agentIds: [] })).message).toContain("needs a member");
  expect((await create({ defaultResponderAgentId: critic.id })).message).toContain("one of the room's agents");

  const { id } = await create({
    agentIds: [builder.id, critic.id],
    defaultResponderAgentId: critic.id,
    mode: "DIRECTED",
  });
  const grant = async (name, projectIds) =>
    workspace.attempt("updateMember", { id: (await view(workspace, id)).member(name).id, projectIds });
  const access = async () => (await view(workspace, id)).members.map(({ projects }) => projects);
  const start = () => workspace.attempt("startTask", { roomId: id, projectId: second.id, goal: "Fix sum" });

  expect(await view(workspace, id)).toMatchObject({ mode: "DIRECTED", defaultResponder: { name: "Critic" } });
  await workspace.mutate("updateRoom", { id, projectIds: [first.id] });
  expect((await grant("Builder", [second.id])).message).toContain("Add it to the room first");

  await workspace.mutate("updateRoom", { id, projectIds: [first.id, second.id] });
  expect(await access()).toEqual([[first.id], [first.id]]);
  expect((await start()).message).toContain("Builder may not work in this project");

  await grant("Builder", [second.id]);
  expect((await start()).message).toContain("Critic may not work in this project");

  await workspace.mutate("updateRoom", { id, projectIds: [first.id] });
  await workspace.mutate("updateRoom", { id, projectIds: [first.id, second.id] });
  expect(await access()).toEqual([[], [first.id]]);
});

test("a copy has its original's settings, and a disabled or removed member takes nothing new", async () => {
  const workspace = await startWorkspace();
  const { id: projectId, roomId } = await workspace.addProject();
  const { id } = (await view(workspace, roomId)).member("Developer");
  const say = (input) => workspace.attempt("sendMessage", { roomId, body: "Hi", intent: "NOTE", ...input });

  await workspace.mutate("updateRoom", { id: roomId, defaultResponderId: id });
  await workspace.mutate("updateMember", { id, timeLimitMinutes: 5, enabled: false });
  expect((await workspace.attempt("startTask", { projectId, goal: "Fix sum" })).message).toContain(
    "Developer is disabled",
  );
  expect((await say({ mentionIds: [id] })).message).toContain("not an active member");

  const copy = await workspace.mutate("copyMember", { id });
  expect((await workspace.attempt("updateMember", { id: copy.id, name: "reviewer" })).message).toContain("already");

  await workspace.mutate("removeMember", { id });
  const room = await view(workspace, roomId);

  expect(room.members.map(({ name }) => name)).toEqual(["Coordinator", "Reviewer", "Developer 2"]);
  expect(room.member("Developer 2")).toMatchObject({ timeLimitMinutes: 5, enabled: true, projects: [projectId] });
  expect(room.defaultResponder).toBeNull();
  expect((await workspace.attempt("updateMember", { id, enabled: true })).message).toContain("was removed");
  expect((await workspace.attempt("updateRoom", { id: roomId, defaultResponderId: id })).message).toContain(
    "was removed",
  );
});

test("neither archiving a room nor removing its members strands a task", async () => {
  const workspace = await startWorkspace();
  const { roomId, startTask } = await workspace.addProject(undefined, { scriptApproval: "ASK" });
  const { member } = await view(workspace, roomId);
  const [developer, reviewer] = [member("Developer"), member("Reviewer")];
  const remove = ({ id }, successor?) => workspace.attempt("removeMember", { id, successorId: successor?.id });
  const note = () => workspace.attempt("sendMessage", { roomId, body: "Hi", intent: "NOTE" });

  const task = await startTask();
  const [gate] = (await task.settled()).gates;
  const nextDeveloper = await workspace.mutate("copyMember", { id: developer.id });
  const nextReviewer = await workspace.mutate("copyMember", { id: reviewer.id });
  expect((await remove(reviewer, nextReviewer)).message).toMatch(/reviewer of task 1 .* under way/);

  await workspace.mutate("archiveRoom", { id: roomId });
  const closed = await workspace.query(`{ room(id: "${roomId}") { actions { sendMessage { reason } } } }`);
  expect(closed.room.actions.sendMessage.reason).toContain("is archived");
  expect((await note()).message).toBe(closed.room.actions.sendMessage.reason);
  await workspace.mutate("answerGate", { id: gate.id, approve: true });
  await expect.poll(async () => (await task.view()).state).toBe("AWAITING_ACCEPTANCE");

  expect((await remove(developer)).message).toMatch(/developer of task 1 .* unfinished/);
  expect((await remove(developer, reviewer)).message).toContain("Reviewer is not a developer");
  expect((await remove(reviewer, developer)).message).toContain("would review its own work");
  expect((await remove(developer, nextDeveloper)).__typename).toBe("Member");
  expect((await remove(reviewer, nextReviewer)).__typename).toBe("Member");

  await workspace.mutate("requestReview", { id: (await task.view()).pullRequest.id });
  await task.settled();
  const { task: handed } = await workspace.query(
    "query ($id: ID!) { task(id: $id) { member { name } runs(last: 1) { edges { node { kind member { name } } } } } }",
    { id: task.id },
  );
  expect(handed.member.name).toBe("Developer 2");
  expect(nodes(handed.runs)).toEqual([{ kind: "REVIEW", member: { name: "Reviewer 2" } }]);
  expect((await task.merge()).state).toBe("MERGED");
  expect((await remove(nextDeveloper)).__typename).toBe("Member");

  const archived = () => workspace.query("{ rooms(archived: true) { edges { node { id } } } }");
  expect(nodes((await archived()).rooms)).toEqual([{ id: roomId }]);
  await workspace.mutate("restoreRoom", { id: roomId });
  expect(nodes((await archived()).rooms)).toEqual([]);
  expect((await note()).__typename).toBe("Message");
});
