import { expect, test } from "vitest";
import { agentNamed } from "../support/agents.ts";
import { nodes } from "../support/client.ts";
import { decide } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import { checksOf, draftsOf, nameIn, openRoom, pass, say } from "./room.ts";

test("the default responder answers, and the others make one small check each once it has", async () => {
  const workspace = await startWorkspace({
    roles: {
      speaker: () => ({ text: "Use a trie. @Developer, do you agree?" }),
      participation: (request) => (nameIn(request) === "Developer" ? decide("skip", "Agreed.") : { text: "Yes!" }),
    },
  });
  const small = await workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model: "tiny" });
  await workspace.mutate("updateWorkspace", { participationModelId: small.id });
  await workspace.mutate("updateAgent", {
    id: (await agentNamed(workspace, "Developer")).id,
    instructions: "詳しく。".repeat(4000),
  });
  const room = await openRoom(workspace);

  const topic = await room.ask(`How do we look words up? ${"長い説明。".repeat(10_000)}`);
  const { state, log, turns, said, responses, checks } = await topic.settled();

  expect(log).toEqual(["Coordinator RESPONSE PUBLISHED", "Developer CHECK SKIPPED", "Reviewer CHECK FAILED"]);
  expect(turns.map(({ reason }) => reason)).toEqual([null, "Agreed.", "tiny answered neither “respond” nor “skip”."]);
  expect(said).toHaveLength(2);
  expect({ state, responses, checks }).toEqual({
    state: "IDLE",
    responses: { used: 1, limit: 32 },
    checks: { used: 2, limit: 128 },
  });

  expect(checksOf(workspace)).toHaveLength(2);
  for (const { body, system, prompt, tools } of checksOf(workspace)) {
    expect([body.model, body.max_tokens, tools]).toEqual(["tiny", 200, []]);
    expect(prompt).toMatch(/<new>.*How do we look words up\?.*Use a trie/s);
    expect(Buffer.byteLength(system + prompt)).toBeLessThan(12_200);
  }

  workspace.model.roles.participation = (request) => decide(nameIn(request) === "Reviewer" ? "respond" : "skip");
  workspace.model.roles.speaker = () => ({ text: "A map is simpler." });
  await workspace.mutate("retryTurn", { id: turns[2].id });

  expect((await topic.settled()).said.at(-1)).toBe("Reviewer: A map is simpler.");
  expect(await workspace.attempt("retryTurn", { id: turns[2].id })).toMatchObject({
    message: "This member has had another turn since.",
  });
});

test("mentioned and invited members answer with no check, and a turn may skip or be dropped as a repeat", async () => {
  const workspace = await startWorkspace();
  const room = await openRoom(workspace);
  const { Coordinator, Developer, Reviewer } = room.ids;
  workspace.model.roles.speaker = (request) =>
    ({
      Developer: say("It is linear.", request.step === 0 ? ["Reviewer"] : [Reviewer, Coordinator, Developer]),
      Reviewer: { text: "It is linear." },
      Coordinator: pass("That settles it."),
    })[nameIn(request)];

  const topic = await room.ask("How fast is it?", { mentionIds: [Developer] });
  const { log, turns } = await topic.settled();

  expect(log).toEqual(["Developer RESPONSE PUBLISHED", "Coordinator RESPONSE SKIPPED", "Reviewer RESPONSE DUPLICATE"]);
  expect(nodes(turns[0].run.activities)[0].output).toContain("No member who can speak here has the id “Reviewer”");
  expect(turns[1].reason).toBe("That settles it.");
  expect((await room.timeline()).map(({ body }) => body)).toEqual(["How fast is it?", "It is linear."]);

  const again = await topic.reply("And in memory?", { mentionIds: [Reviewer] });
  expect(again.id).toBe(topic.id);
  expect((await topic.settled()).said.at(-1)).toBe("Reviewer: It is linear.");
});

test("a draft that the topic overtook is revised, and its message keeps its id and place", async () => {
  const revision = held(() => say("Postgres, then."));
  const draft = held(() => ({ text: "SQLite." }));
  const workspace = await startWorkspace({
    roles: { speaker: (request) => (request.prompt.includes("<your_draft>") ? revision : draft).reply(request) },
  });
  const room = await openRoom(workspace);
  const topic = await room.ask("Which database?");
  await expect.poll(() => draftsOf(workspace)).toHaveLength(1);

  await topic.reply("It must serve many machines.");
  draft.release();
  await expect.poll(() => draftsOf(workspace)).toHaveLength(2);
  await workspace.mutate("sendMessage", { roomId: room.id, body: "Lunch", intent: "NOTE" });

  const during = await room.timeline();
  expect(during[2]).toMatchObject({ status: "STREAMING", body: "" });
  expect(draftsOf(workspace)[1].prompt).toMatch(/many machines.*<your_draft>.*SQLite/s);

  revision.release();
  const { turns, responses } = await topic.settled();

  expect(await room.timeline()).toEqual(
    during.with(2, { id: during[2].id, status: "PUBLISHED", body: "Postgres, then." }),
  );
  expect([turns[0].attempts, responses.used]).toEqual([2, 2]);

  const search = (query) => workspace.query(`{ searchMessages(query: "${query}") { edges { node { id } } } }`);
  expect(nodes((await search("Postgres")).searchMessages)).toEqual([{ id: during[2].id }]);
  expect(nodes((await search("SQLite")).searchMessages)).toEqual([]);
});

test("a room runs two turns at once and a member one, and a new topic does not wait out a crowded one", async () => {
  const answers = [];
  const workspace = await startWorkspace({
    roles: { speaker: (request) => new Promise((resolve) => answers.push(() => resolve({ text: nameIn(request) }))) },
  });
  const first = await openRoom(workspace, { mode: "DIRECTED" });
  for (const name of ["Developer", "Reviewer"]) await workspace.mutate("copyMember", { id: first.ids[name] });
  const room = await openRoom(workspace, { roomId: first.id });

  const crowded = await room.ask("Everybody?", { mentionIds: Object.values(room.ids) });
  const busy = await room.ask("Developer?", { mentionIds: [room.ids.Developer] });
  const late = await room.ask("Reviewer?", { mentionIds: [room.ids.Reviewer] });
  await expect.poll(() => answers).toHaveLength(2);
  expect((await late.view()).log).toEqual(["Reviewer RESPONSE QUEUED"]);

  answers[draftsOf(workspace).findIndex((request) => nameIn(request) === "Coordinator")]();
  await expect.poll(() => answers).toHaveLength(3);

  expect((await late.view()).log).toEqual(["Reviewer RESPONSE RUNNING"]);
  expect((await busy.view()).log).toEqual(["Developer RESPONSE QUEUED"]);

  workspace.model.roles.speaker = (request) => ({ text: nameIn(request) });
  for (const answer of answers) answer();

  expect((await crowded.settled()).said).toHaveLength(6);
  expect((await busy.settled()).said).toEqual(["Developer?", "Developer: Developer"]);
});
