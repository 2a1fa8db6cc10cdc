import { call, inTurn } from "../../support/replies.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";
import { heldReply } from "../server-state.ts";

/** Tasks up to their delivery: gates, queues, steering, dependencies, and the end of those that are given up. */
export async function tasks() {
  const workspace = await startWorkspace();
  const { roles } = workspace.model;
  const { id: projectId, roomId } = await workspace.addProject(undefined, { checkCommands: [] });
  const scene = await openScene(workspace.server());
  const { check, newest, read, query } = scene;

  function holdDeveloper() {
    const held = heldReply();
    roles.developer = held.reply;

    return held.asked;
  }

  const agreement = await check("pinAgreement", { roomId, body: "Use tabs." });
  const issue = await check("createIssue", { projectId, title: "The sum is wrong" });
  const note = await check("sendMessage", { roomId, body: "It subtracts.", intent: "NOTE" });
  await check("updateRoom", { id: roomId, maxRunningTasks: 1 });

  roles.developer = inTurn(call("run_command", { command: "node test.js" }));
  const first = await check("startTask", { projectId, goal: "Fix sum", issueId: issue.id, attachedMessageId: note.id });
  const approval = { id: newest("Gate"), approve: true, choice: "always" };
  await check("answerGate", approval, { held: 1, until: holdDeveloper() });
  await check("removeCommandPrefix", { projectId, prefix: "node test.js" }, { held: 1 });
  await check("steerTask", { id: first.id, body: "Keep the name." }, { held: 1 });

  await check("editAgreement", { id: agreement.id, body: "Use spaces." }, { held: 1 });
  const revisionOf = async (type, { id }) => ({ id, expectedRevision: (await read(type, id, "revision")).revision });
  const notice = { ...(await revisionOf("Agreement", agreement)), tasks: [await revisionOf("Task", first)] };
  await check("notifyTasks", notice, { held: 1 });

  const second = await check("startTask", { projectId, goal: "Write docs" }, { held: 2 });
  const { member } = await read("Task", first.id, "member { id }");
  await check("updateMember", { id: member.id, name: "Quinn" }, { held: 2 });
  await check("updateRoom", { id: roomId, name: "Sums" }, { held: 2 });
  await check("addDeveloperForTask", { id: second.id }, { held: 2 });
  await check("raiseLimitsForTask", { id: second.id }, { held: 2, until: holdDeveloper() });
  const third = await check("startTask", { projectId, goal: "Release", dependsOn: [second.id] }, { held: 2 });
  await check("amendTask", { id: third.id, amendment: "Tag it too." }, { held: 2 });
  await check("cancelTask", { id: second.id }, { held: 1 });
  await check("abandonTask", { id: second.id }, { held: 1 });

  await check("cancelTask", { id: first.id });
  roles.developer = () => ({ text: "There is nothing to do." });
  await check("dropDependency", { id: third.id, dependencyId: second.id });
  const { cleanupPreview } = await query("query ($id: ID) { cleanupPreview(taskId: $id) { token } }", second);
  await check("cleanUp", { taskId: second.id, token: cleanupPreview.token }, { select: "" });

  await check("removeMember", { id: member.id, successorId: newest("Member") });
  await check("retryTask", { id: first.id }, { held: 1, until: holdDeveloper() });

  return scene;
}
