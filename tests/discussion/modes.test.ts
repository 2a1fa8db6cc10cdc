import { expect, test } from "vitest";
import { rosterOf } from "../requests/scenes.ts";
import { call, inTurn, plan } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { checksOf, nameIn, openRoom, say } from "./room.ts";

test("a coordinator picks speakers for three rounds at most, and nobody else can", async () => {
  const workspace = await startWorkspace();
  const room = await openRoom(workspace, { mode: "COORDINATOR" });
  await workspace.mutate("updateRoom", { id: room.id, defaultResponderId: room.ids.Reviewer });
  let points = 0;
  workspace.model.roles.speaker = () => say(`Point ${++points}`, Object.values(room.ids));

  const { log, state, rounds } = await (await room.ask("Tabs or spaces?")).settled();

  const round = ["Coordinator", "Developer", "Reviewer"];
  expect(log).toEqual([...round, ...round, ...round, "Coordinator"].map((name) => `${name} RESPONSE PUBLISHED`));
  expect({ state, rounds }).toEqual({ state: "IDLE", rounds: { used: 3, limit: 3 } });
});

test("in Directed mode only the mentioned or the default responder answer, and a topic keeps its mode", async () => {
  const workspace = await startWorkspace();
  const room = await openRoom(workspace, { mode: "DIRECTED" });
  const { Developer, Reviewer } = room.ids;
  workspace.model.roles.speaker = (request) => say(`${nameIn(request)} here.`, Object.values(room.ids));
  await workspace.mutate("updateRoom", { id: room.id, defaultResponderId: Reviewer });

  const topic = await room.ask("Anybody?");
  expect((await topic.settled()).said).toEqual(["Anybody?", "Reviewer: Reviewer here."]);

  await workspace.mutate("updateRoom", { id: room.id, mode: "PEER" });
  await topic.reply("Developer?", { mentionIds: [Developer] });

  expect(await topic.settled()).toMatchObject({
    mode: "DIRECTED",
    log: ["Reviewer RESPONSE PUBLISHED", "Developer RESPONSE PUBLISHED"],
  });
  expect(checksOf(workspace)).toEqual([]);
});

test("peers hear a planner's own answer", async () => {
  const workspace = await startWorkspace({ roles: { planner: () => plan({ kind: "answer", text: "A trie." }) } });
  const topic = await (await openRoom(workspace)).ask("Which structure?", { intent: "AUTO" });

  await expect.poll(topic.view).toMatchObject({ state: "IDLE", said: ["Which structure?", "Coordinator: A trie."] });

  expect((await topic.view()).log).toEqual(["Developer CHECK SKIPPED", "Reviewer CHECK SKIPPED"]);
  expect(checksOf(workspace)[0].prompt).toMatch(/Which structure\?.*A trie\./s);
});

test("a planner that picks a member who may not discuss is told so, and picks again", async () => {
  const workspace = await startWorkspace();
  const room = await openRoom(workspace);
  await workspace.mutate("updateMember", { id: room.ids.Developer, capabilities: ["PROPOSE_CHANGES"] });
  workspace.model.roles.planner = (asked) => {
    const name = asked.results.join().includes("may discuss") ? "Reviewer" : "Developer";

    return plan({ kind: "discuss", speakers: [rosterOf(asked).members.find((one) => one.name === name).id] });
  };

  const topic = await room.ask("Is it safe?", { intent: "AUTO" });
  await expect.poll(topic.view).toMatchObject({ state: "IDLE", said: ["Is it safe?", "Reviewer: OK"] });
});

test.each(["Tabs are in use already.", ""])(
  "a speaker that says %j with a proposal, and then nothing, has answered",
  async (text) => {
    const proposal = call("propose", { kind: "agreement", text: "Use tabs.", rationale: "It settles it." });
    const workspace = await startWorkspace({ roles: { speaker: inTurn({ text, ...proposal }, { text: "" }) } });
    const topic = await (await openRoom(workspace, { mode: "DIRECTED" })).ask("Tabs or spaces?");

    expect(await topic.settled()).toMatchObject({
      state: "IDLE",
      said: ["Tabs or spaces?", ...(text ? [`Coordinator: ${text}`] : [])],
    });
  },
);
