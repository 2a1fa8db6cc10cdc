import { expect, test } from "vitest";
import { configure } from "../engines/fixtures.ts";
import { counts, silence } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { decide } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { checksOf, draftsOf, nameIn, openRoom, say, spendChecks } from "./room.ts";

function draftsByMember(workspace) {
  const names = draftsOf(workspace).map(nameIn);

  return [...new Set(names)].map((name) => names.filter((other) => other === name).length);
}

test("members who always answer and invite each other stop at the budget, across a crash and a restart", async () => {
  const workspace = await startWorkspace({ child: true, roles: { participation: () => decide("respond") } });
  const first = await openRoom(workspace);
  for (const name of ["Developer", "Reviewer"]) await workspace.mutate("copyMember", { id: first.ids[name] });
  const room = await openRoom(workspace, { roomId: first.id });

  let points = 0;
  let hanging = 0;
  const chatter = () => say(`Point ${++points}`, Object.values(room.ids));
  workspace.model.roles.speaker = () => (points < 10 ? chatter() : silence(hanging++));

  const topic = await room.ask("Tabs or spaces?");
  await expect.poll(() => hanging).toBe(2);
  await workspace.server().stop("SIGKILL");
  workspace.model.roles.speaker = chatter;
  await workspace.start();
  const paused = await topic.settled();

  expect(paused).toMatchObject({ state: "PAUSED", reason: "This topic has used its 32 responses." });
  expect(paused.turns.filter(({ status }) => status === "INTERRUPTED")).toHaveLength(2);
  expect(draftsOf(workspace)).toHaveLength(32);
  expect(Math.max(...draftsByMember(workspace))).toBeLessThanOrEqual(8);
  expect((await room.timeline()).filter(({ status }) => status !== "PUBLISHED")).toEqual([]);

  await workspace.server().stop();
  await workspace.start();
  await topic.reply("Go on, you have a new budget.");

  expect(await topic.view()).toMatchObject({ state: "PAUSED", responses: { used: 32 }, log: paused.log });
  expect(
    nodes(
      (await workspace.query("{ requests(needsUser: true) { edges { node { title needs { kind } } } } }")).requests,
    ),
  ).toEqual([{ title: "Go on, you have a new budget.", needs: [{ kind: "DISCUSSION_PAUSED" }] }]);
  expect(nodes((await workspace.query("{ tasks { edges { node { id } } } }")).tasks)).toEqual([]);
});

test("a member stops at its own share, and only Continue renews it", async () => {
  const workspace = await startWorkspace();
  const room = await openRoom(workspace);
  const { Coordinator, Developer } = room.ids;
  let points = 0;
  workspace.model.roles.speaker = () => say(`Point ${++points}`, [Coordinator, Developer]);

  const topic = await room.ask("Tabs or spaces?");
  const paused = await topic.settled();

  expect(paused).toMatchObject({ state: "PAUSED", reason: "Coordinator has used its 8 responses in this topic." });
  expect(draftsByMember(workspace)).toEqual([8, 8]);
  // The Reviewer is asked during the exchange, though not after each of its 17 messages.
  expect(checksOf(workspace).length).toSatisfy((count) => count > 1 && count <= 5);

  await workspace.mutate("archiveRoom", { id: room.id });
  expect((await topic.view()).actions.continue).toMatchObject({
    open: false,
    reason: expect.stringContaining("archived"),
  });
  await workspace.mutate("restoreRoom", { id: room.id });

  workspace.model.roles.speaker = () => ({ text: "Spaces." });
  const renewal = { id: topic.id, expectedRevision: paused.revision };
  await workspace.mutate("continueTopic", renewal);
  const { state, said, responses } = await topic.settled();

  expect([state, said.at(-1), responses.used]).toEqual(["IDLE", "Coordinator: Spaces.", 1]);
  expect(await workspace.attempt("continueTopic", renewal)).toMatchObject({ __typename: "RevisionConflictError" });
  expect(await workspace.attempt("continueTopic", { id: topic.id })).toMatchObject({ __typename: "InvalidStateError" });
});

test("a failed turn is told in the room, and retries are charged to both budgets", async () => {
  const overloaded = () => ({
    status: 503,
    body: { error: { message: "Overloaded" } },
    headers: { "retry-after": "0" },
  });
  const workspace = await startWorkspace({ roles: { speaker: overloaded } });
  const room = await openRoom(workspace);

  const topic = await room.ask("Anybody?");
  const failed = await topic.settled();

  expect(failed.said[1]).toMatch(/^Coordinator could not answer\..*Overloaded/s);
  expect(failed.turns[0]).toMatchObject({ status: "FAILED", attempts: 4 });

  // One check is left, so the first that has to be repeated finds none.
  spendChecks(workspace, 127);
  Object.assign(workspace.model.roles, { speaker: () => ({ text: "Here." }), participation: overloaded });
  await workspace.mutate("retryTurn", { id: failed.turns[0].id });

  expect(await topic.settled()).toMatchObject({
    state: "PAUSED",
    reason: "This topic has used its 128 participation checks.",
    responses: { used: 5 },
    checks: { used: 128 },
  });
  expect(checksOf(workspace)).toHaveLength(3);
});

test("an answer that failed waits in the Inbox until it is continued, stopped or overtaken by a reply", async () => {
  const refuse = () => ({ status: 400, body: { error: { message: "No." } } });
  const workspace = await startWorkspace({ roles: { speaker: refuse } });
  const room = await openRoom(workspace, { mode: "DIRECTED" });
  const inbox = async () =>
    nodes((await workspace.query("{ requests(needsUser: true) { edges { node { needs { message } } } } }")).requests);

  const topics = [await room.ask("One?"), await room.ask("Two?"), await room.ask("Three?")];
  for (const topic of topics) await topic.settled();
  expect(await inbox()).toEqual(topics.map(() => ({ needs: [{ message: "Coordinator could not answer." }] })));

  workspace.model.roles.speaker = () => ({ text: "Here." });
  await workspace.mutate("continueTopic", { id: topics[0].id });
  await workspace.mutate("stopTopic", { id: topics[1].id });
  await topics[2].reply("You, then?", { mentionIds: [room.ids.Reviewer] });

  expect((await topics[0].settled()).said.at(-1)).toBe("Coordinator: Here.");
  expect((await topics[2].settled()).said.at(-1)).toBe("Reviewer: Here.");
  expect(await inbox()).toEqual([]);
});

test("turns that wait at a gate hold nobody else up, come to the Inbox and go on once approved", async () => {
  const workspace = await startWorkspace({ roles: { speaker: (request) => ({ text: nameIn(request) }) } });
  const room = await openRoom(workspace, { mode: "DIRECTED" });
  const everybody = { mentionIds: Object.values(room.ids) };

  await (await room.ask("Warm up.", everybody)).settled();
  for (const name of ["Coordinator", "Developer"]) await configure(workspace, name, { dailyTokenBudget: 1 });

  const topic = await room.ask("Everybody?", everybody);
  await expect.poll(topic.view).toMatchObject({ said: ["Everybody?", "Reviewer: Reviewer"], responses: { used: 1 } });
  expect(await counts(workspace)).toEqual({ attentionCount: 1, runningCount: 0 });

  const { room: waiting } = await workspace.query(`{ room(id: "${room.id}") { gates { edges { node { id } } } } }`);
  for (const { id } of nodes(waiting.gates)) await workspace.mutate("answerGate", { id, approve: true });

  expect((await topic.settled()).said).toHaveLength(4);
  expect(await counts(workspace)).toEqual({ attentionCount: 0, runningCount: 0 });
});

test("Stop voids what is queued and what comes late, and a reply does not bring it back", async () => {
  const late = held(() => ({ text: "Too late." }));
  const workspace = await startWorkspace({ roles: { speaker: late.reply } });
  const room = await openRoom(workspace, { mode: "DIRECTED" });
  const topic = await room.ask("Everybody?", { mentionIds: Object.values(room.ids) });
  await expect.poll(() => draftsOf(workspace)).toHaveLength(2);

  const unplanned = await topic.reply("And then?", { intent: "AUTO" });

  await workspace.mutate("stopTopic", { id: topic.id, expectedRevision: 1 });
  late.release();
  await expect
    .poll(async () => (await topic.view()).turns.map(({ run }) => run.status))
    .toEqual(["CANCELLED", "CANCELLED"]);

  expect(await topic.view()).toMatchObject({
    state: "STOPPED",
    said: ["Everybody?", "And then?"],
    log: ["Coordinator RESPONSE VOID", "Developer RESPONSE VOID"],
    actions: { stop: { open: false }, continue: { open: true } },
  });

  const { node } = await workspace.query(
    `{ node(id: "${unplanned.messageId}") { ... on Message { request { state } } } }`,
  );
  expect(node.request.state).toBe("STOPPED");

  workspace.model.roles.speaker = () => ({ text: "Only me." });
  await topic.reply("Developer?", { mentionIds: [room.ids.Developer] });

  expect(await topic.settled()).toMatchObject({
    said: ["Everybody?", "And then?", "Developer?", "Developer: Only me."],
    responses: { used: 3 },
  });
});
