import { expect } from "vitest";
import { compressor, isCompression } from "../agreements/support.ts";
import { heldReply, nodeIdsIn, untilAtRest } from "../live/server-state.ts";
import { upload } from "../requests/scenes.ts";
import { approve, call, FIXED_SUM, inTurn, plan, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";

/** Uses a workspace until every table has a row. It has only Wardroom's own repositories, which a backup holds. */
export async function makeHistory(workspace) {
  const { services } = workspace.server();
  const newest = (type) => nodeIdsIn(services)(type).at(-1);

  async function act(mutation, input, heldSteps = 0) {
    const result = await workspace.mutate(mutation, input);
    await untilAtRest(services, heldSteps);

    return result;
  }

  async function read(type, id, selection) {
    const text = `query ($id: ID!) { node(id: $id) { ... on ${type} { ${selection} } } }`;

    return (await workspace.query(text, { id })).node;
  }

  const library = await act("createProject", { name: "Library", address: "library" });
  const { id: projectId } = await act("createProject", { name: "Sum", address: "sum", description: "Adds numbers" });
  await act("updateProject", { id: projectId, checkCommands: ["echo checked"], scriptApproval: "ALWAYS" });
  await act("starProject", { id: projectId });
  await act("updateNotificationSettings", { notifyWhenNeeded: true });
  const room = await act("createRoom", { name: "Café ☕", mode: "DIRECTED", projectIds: [projectId, library.id] });

  const scene = { workspace, roles: workspace.model.roles, act, read, newest, projectId, roomId: room.id };
  await landRevisedWork(scene);
  await leaveWorkUnfinished(scene);
  await talk(scene);

  await act("forkProject", { versionId: newest("Version"), name: "Fork", address: "fork" });
  await leaveCheckRunning(scene);
  await workspace.mutate("addMcpServer", { name: "notes", transport: "STDIO", address: "node notes.mjs" });
  await workspace.mutate("createToken", { name: "Script", scopes: ["READ"] }, "");
}

async function landRevisedWork({ workspace, roles, act, read, newest, projectId, roomId }) {
  const issue = await act("createIssue", { projectId, title: "There is no sum", idempotencyKey: "first-issue" });
  await act("commentOnIssue", { issueId: issue.id, body: "Nor a notice." });

  roles.developer = inTurn(
    write("sum.js", FIXED_SUM),
    call("copy_file", { project: "library", source_path: "README.md", path: "NOTICE.md" }),
    call("declare_checks", { commands: ["test -e sum.js"] }),
  );
  roles.reviewer = inTurn(call("submit_review", { verdict: "perhaps" }), approve);
  const attachmentIds = [await upload(workspace, "résumé.txt", "1 + 2 = 3\r\n")];
  await act("startTask", { projectId, roomId, goal: "Add sum", issueId: issue.id, attachmentIds, allowCommands: true });

  const pullRequestId = newest("PullRequest");
  await act("commentOnPullRequest", {
    pullRequestId,
    body: "Say what it does.",
    path: "sum.js",
    side: "AFTER",
    line: 1,
  });

  roles.developer = inTurn(write("sum.js", `// Adds.\n${FIXED_SUM}`));
  roles.reviewer = () => approve;
  await act("startTask", { projectId, roomId, goal: "Explain sum", revises: pullRequestId, allowCommands: true });

  // A target that has moved makes the queue integrate.
  openRepository((await read("Project", projectId, "path")).path).commit({ "LICENSE.md": "Free to use.\n" });
  const id = newest("PullRequest");
  await act("mergeWhenReady", { id, commit: (await read("PullRequest", id, "delivery { commit }")).delivery.commit });
}

/** One task is abandoned with work that it never delivered, and its dependant waits to be merged. */
async function leaveWorkUnfinished({ workspace, roles, act, read, newest, projectId, roomId }) {
  const agreement = await act("pinAgreement", { roomId, body: "Use tabs." });
  const stall = heldReply();
  roles.developer = (request) => (request.step === 0 ? write("draft.md", "Half done.\n") : stall.reply(request));
  const { id } = await act("startTask", { projectId, roomId, goal: "Write a guide" }, 1);
  await stall.asked;

  await act("steerTask", { id, body: "Keep it short." }, 1);
  await act("editAgreement", { id: agreement.id, body: "Use spaces." }, 1);
  const revised = async (type, id) => ({ id, expectedRevision: (await read(type, id, "revision")).revision });
  await act("notifyTasks", { ...(await revised("Agreement", agreement.id)), tasks: [await revised("Task", id)] }, 1);

  const dependant = await act("startTask", { projectId, roomId, goal: "Add a changelog", dependsOn: [id] }, 1);
  await act("startTask", { projectId, roomId, goal: "Release", dependsOn: [dependant.id, id] }, 1);
  await act("cancelTask", { id });
  await act("abandonTask", { id });

  roles.developer = inTurn(write("CHANGES.md", "Added sum.\n"));
  await act("updateWorkspace", { taskTokenBudget: 1 });
  await act("dropDependency", { id: dependant.id, dependencyId: id });
  await act("answerGate", { id: newest("Gate"), approve: true });
  await act("updateWorkspace", { taskTokenBudget: null });
  await act("answerGate", { id: newest("Gate"), approve: true });
  expect((await workspace.task(dependant.id).view()).state).toBe("AWAITING_ACCEPTANCE");
}

async function talk({ roles, act, newest, roomId }) {
  roles.planner = () => plan({ kind: "clarify", text: "Which part?", choices: ["sum", "README"] });
  await act("sendMessage", { roomId, body: "Make it better" });
  const proposal = call("propose", { kind: "agreement", text: "No globs.", rationale: "They hide files." });
  roles.planner = inTurn(proposal, plan({ kind: "answer", text: "See the card." }));
  await act("continueRequest", { id: newest("Request"), choice: "sum" });

  // A small window makes the room compress its agreements and summarize its history.
  roles.coordinator = (request) => (isCompression(request) ? compressor(request) : { text: "They spoke of sum." });
  await act("updateModel", { id: newest("Model"), contextTokens: 16_000, inputPrice: 2, outputPrice: 8 });
  await act("pinAgreement", { roomId, body: `Short names. ${"The reasons are many, ".repeat(200)}the end` });
  for (const word of ["tabs", "spaces", "names"])
    await act("sendMessage", { roomId, body: `On ${word}: ${"so it goes, ".repeat(120)}`, intent: "NOTE" });

  roles.speaker = () => ({ text: "Spaces." });
  await act("sendMessage", { roomId, body: "Tabs or spaces?", intent: "DISCUSS" });
  await act("updateModel", { id: newest("Model"), contextTokens: 128_000 });
}

/** Only a command that is running has a row in `processes`. */
async function leaveCheckRunning({ workspace, roles, newest, projectId }) {
  roles.developer = inTurn(write("slow.md", "Slow.\n"));
  await workspace.mutate("startTask", { projectId, goal: "Take a while", checkCommands: ["echo started; sleep 600"] });

  const task = workspace.task(newest("Task"));
  await expect.poll(async () => (await task.view()).delivery?.checks.at(-1)?.run?.log?.text).toContain("started\n");
}
