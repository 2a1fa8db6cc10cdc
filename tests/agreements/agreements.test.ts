import { expect, test } from "vitest";
import { silence } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { developerRequests } from "../support/developer.ts";
import { useLimits } from "../support/limits.ts";
import { approve, call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { change, contextsOf, note, pin, read } from "./support.ts";

test("an agreement keeps its id and every version through edits, disabling and restoring", async () => {
  useLimits({ maxAgreements: 2 });
  const workspace = await startWorkspace();
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Parser" });
  const other = await workspace.mutate("createRoom", { name: "Lexer" });
  const refusal = async (name, input) => (await workspace.attempt(`${name}Agreement`, input)).message;

  const { id: messageId } = await note(workspace, roomId, "\uFEFFUse tabs.\r\nAlways.\r\n");
  const { id, latest: first } = await change(workspace, "pin", { roomId, messageId });
  expect(await refusal("pin", { roomId: other.id, messageId })).toBe("That message is not in Lexer.");
  expect(await refusal("pin", { roomId, body: " " })).toBe("The body is empty.");

  await change(workspace, "edit", { id, expectedRevision: 1, body: "Use spaces." });
  await change(workspace, "edit", { id, body: "Use spaces.\n" });
  expect(await refusal("edit", { id, expectedRevision: 1, body: "Stale" })).toContain(
    "has changed since you loaded it",
  );
  await change(workspace, "disable", { id });
  expect(await refusal("edit", { id, body: "No" })).toContain("Restore it first");

  const second = await pin(workspace, roomId, "Second");
  const third = await pin(workspace, roomId, "Third");
  expect(await refusal("restore", { id })).toContain("2 agreements in force");
  await change(workspace, "disable", { id: third.id });
  expect(await refusal("restore", { id, versionId: second.latest.id })).toBe("That is not a version of agreement 1.");
  await change(workspace, "restore", { id });
  await change(workspace, "restore", { id, versionId: first.id });

  const { versions } = await read(workspace, "Agreement", id, "versions { edges { node { number change body } } }");
  expect(nodes(versions).map(Object.values)).toEqual([
    [1, "PINNED", "Use tabs.\nAlways."],
    [2, "EDITED", "Use spaces."],
    [3, "DISABLED", "Use spaces."],
    [4, "RESTORED", "Use spaces."],
    [5, "RESTORED", "Use tabs.\nAlways."],
  ]);
  const { agreements } = await read(
    workspace,
    "Room",
    roomId,
    "agreements(enabled: true) { edges { node { number } } }",
  );
  expect(nodes(agreements)).toEqual([{ number: 1 }, { number: 2 }]);
  expect(workspace.model.requests).toEqual([]);
});

test("a task keeps its versions until it is notified, and then both roles work under that one change", async () => {
  const readThenFix = inTurn(call("read_agreements", {}), write("sum.js", FIXED_SUM));
  const gate = held(readThenFix);
  const workspace = await startWorkspace({
    roles: { developer: gate.reply, reviewer: inTurn(call("read_agreements", { number: 1 }), approve) },
  });
  const { roomId, startTask } = await workspace.addProject();
  const indent = await pin(workspace, roomId, "Use tabs.");
  const naming = await pin(workspace, roomId, "Short names.");
  const behind = async ({ id }) =>
    nodes((await read(workspace, "Agreement", id, "tasksBehind { edges { node { id } } }")).tasksBehind);

  const task = await startTask();
  await expect.poll(() => developerRequests(workspace)).toHaveLength(1);
  expect(await behind(indent)).toEqual([]);
  await change(workspace, "edit", { id: indent.id, body: "Use spaces." });
  await change(workspace, "edit", { id: naming.id, body: "Long names." });
  await note(workspace, roomId, "Agreement 1 (version 2): Use spaces.");
  gate.release();

  const { revision } = await task.settled();
  const before = "Agreement 1 (version 1): Use tabs.\n\nAgreement 2 (version 1): Short names.";
  expect(developerRequests(workspace)[1].results).toEqual([`<agreements>\n${before}\n</agreements>`]);
  expect(JSON.stringify(workspace.model.requests)).not.toContain("Use spaces.");
  expect(await behind(indent)).toEqual([{ id: task.id }]);

  const notify = (expectedRevision, taskRevision) =>
    workspace.attempt("notifyTasks", {
      id: indent.id,
      expectedRevision,
      tasks: [{ id: task.id, expectedRevision: taskRevision }],
    });
  expect((await notify(1, revision)).message).toContain("This agreement has changed");
  expect((await notify(2, revision - 1)).message).toContain("This task has changed");
  expect((await notify(2, revision)).__typename).toBe("Agreement");

  const after = await task.settled();
  expect(after).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { number: 1 } });
  const review = workspace.model.requests.at(-1);
  for (const { prompt } of [developerRequests(workspace).at(-1), review])
    expect(prompt).toContain("Agreement 1 (version 2): Use spaces.\nAgreement 2 (version 1): Short names.");
  expect(review.results).toEqual(["<agreements>\nAgreement 1 (version 2): Use spaces.\n</agreements>"]);

  const bodies = (await contextsOf(workspace, task)).map(({ agreements }) => nodes(agreements).map(({ body }) => body));
  expect(bodies).toEqual([
    ["Use tabs.", "Short names."],
    ["Short names.", "Use spaces."],
  ]);
  const notices = "agreementNotices { edges { node { taskRevision adoptedAt version { number } } } }";
  expect(nodes((await read(workspace, "Task", task.id, notices)).agreementNotices)).toEqual([
    { taskRevision: revision, adoptedAt: expect.any(String), version: { number: 2 } },
  ]);
  expect([await behind(indent), await behind(naming)]).toEqual([[], [{ id: task.id }]]);
  expect((await notify(2, after.revision)).message).toBe("Task 1 is up to date with agreement 1.");
});

test("a notice stops a developer in mid-turn, and a disabled agreement leaves its prompt and its tools", async () => {
  const workspace = await startWorkspace({ roles: { developer: silence } });
  const { roomId, startTask } = await workspace.addProject();
  const { id } = await pin(workspace, roomId, "Use tabs.");
  const task = await startTask();
  await expect.poll(() => developerRequests(workspace)).toHaveLength(1);

  await change(workspace, "disable", { id });
  const tasks = [{ id: task.id, expectedRevision: (await task.view()).revision }];
  await workspace.mutate("notifyTasks", { id, expectedRevision: 2, tasks });
  await expect.poll(() => developerRequests(workspace)).toHaveLength(2);

  const [first, second] = developerRequests(workspace);
  expect(first.tools).toContain("read_agreements");
  expect(second.tools).not.toContain("read_agreements");
  expect(second.prompt.split("</task>").at(-2)).toMatch(/^(?!.*Use tabs).*The user changed this task's agreements/s);
});
