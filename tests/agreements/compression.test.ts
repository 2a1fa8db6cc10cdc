import { expect, test } from "vitest";
import { parseRules, shrink } from "../../server/context/batches.ts";
import { guideText } from "../../server/context/wording.ts";
import { configure } from "../engines/fixtures.ts";
import { developerRequests } from "../support/developer.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held } from "../tasks/scenes.ts";
import {
  ask,
  change,
  compressor,
  contextOf,
  contextsOf,
  isCompression,
  pin,
  planned,
  quietRoom,
  requestOf,
  setWindow,
  sourcesOf,
} from "./support.ts";

const wordy = (rule) => `${rule}. ${"The reasons are many, ".repeat(200)}the end`;
const compressed = (workspace) =>
  workspace.model.requests
    .filter(isCompression)
    .map((request) => sourcesOf(request).map(({ text }) => text.slice(0, 8)));

/** A budget of 4,000 bytes, and two agreements that are a batch each. */
async function wordyRoom(roles) {
  const workspace = await startWorkspace({ roles });
  const project = await workspace.addProject();
  await quietRoom(workspace, project.roomId);
  await setWindow(workspace, 16_000);
  const first = await pin(workspace, project.roomId, wordy("Use tabs"));
  await pin(workspace, project.roomId, wordy("No globs"));

  return { workspace, project, roomId: project.roomId, first };
}

test("a guide that drops a source fails the request visibly, Retry pays only for the rest, and the result is cached", async () => {
  const careless = (request) => (request.prompt.includes("No globs") ? { text: '{"rules": []}' } : compressor(request));
  const { workspace, project, roomId, first } = await wordyRoom({
    coordinator: careless,
    developer: inTurn(call("read_agreements", { number: 2, page: 2 }), write("sum.js", FIXED_SUM)),
  });

  const message = await ask(workspace, roomId, "Hello?");
  const request = await requestOf(workspace, message);
  const problem = expect.stringContaining("leaves out source 1, which is from agreement 2");
  expect(request).toMatchObject({ state: "FAILED", reason: problem });
  expect(await contextOf(workspace, message)).toMatchObject({
    text: null,
    compression: { state: "FAILED", batchesDone: 1, error: problem },
  });

  workspace.model.roles.coordinator = compressor;
  await workspace.mutate("retryRequest", { id: request.id });
  expect((await planned(workspace, message)).state).toBe("ANSWERED");
  expect(workspace.model.requests.at(-1).prompt).toContain("<agreements>\n[1] Use tabs\n[2] No globs\n</agreements>");
  expect(compressed(workspace)).toEqual([["Use tabs"], ["No globs"], ["No globs"], ["No globs"]]);

  const task = await project.startTask();
  const { revision } = await task.settled();
  expect(developerRequests(workspace)[1].results[0]).toMatch(/many, the end\n<\/agreements>$/);
  expect(compressed(workspace)).toHaveLength(4);

  await change(workspace, "edit", { id: first.id, body: wordy("Use none") });
  const tasks = [{ id: task.id, expectedRevision: revision }];
  await workspace.mutate("notifyTasks", { id: first.id, expectedRevision: 2, tasks });
  await task.settled();

  const guides = (await contextsOf(workspace, task)).map(({ compression }) => compression.rules[0].text);
  expect(guides).toEqual(["Use tabs", "Use none"]);
  expect(compressed(workspace).slice(4)).toEqual([["Use none"]]);
});

test("runs that need the same guide wait for one, and take over when its run is stopped", async () => {
  const gate = held(compressor);
  const { workspace, project, roomId } = await wordyRoom({ coordinator: gate.reply });

  const message = await workspace.mutate("sendMessage", { roomId, body: "Hello?" });
  await expect.poll(() => compressed(workspace)).toHaveLength(1);
  const task = await project.startTask();
  await expect.poll(async () => (await contextsOf(workspace, task))[0].compression?.state).toBe("RUNNING");
  expect(compressed(workspace)).toHaveLength(1);

  await workspace.mutate("stopRequest", { id: (await requestOf(workspace, message)).id });
  await expect.poll(() => compressed(workspace)).toHaveLength(2);
  gate.release();

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
});

test("compression asks before it passes a token budget, and the turn then goes on", async () => {
  const { workspace, project } = await wordyRoom({ coordinator: compressor });
  await configure(workspace, "Coordinator", { dailyTokenBudget: 1 });

  const task = await project.startTask();
  const { gates } = await task.settled();
  expect([gates[0].kind, compressed(workspace).length]).toEqual(["BUDGET", 1]);

  await workspace.mutate("answerGate", { id: gates[0].id, approve: true });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
});

test("many batches are compressed again until the guide fits, and it still accounts for every agreement", async () => {
  const originals = Array.from({ length: 40 }, (_, index) => ({ agreementNumber: index + 1, body: "語".repeat(900) }));
  const sizes = [];

  const rules = await shrink(originals, { guideBytes: 1000, batchBytes: 2000 }, async (batch) => {
    sizes.push(Buffer.byteLength(batch.sources.map(({ text }) => text).join("")));
    const sources = batch.sources.map((_, index) => index + 1);

    return parseRules(JSON.stringify({ rules: [{ sources, text: "x".repeat(batch.maxBytes / 2) }] }), batch).rules;
  });

  expect(Math.max(...sizes)).toBeLessThanOrEqual(2000);
  expect(Buffer.byteLength(guideText(rules))).toBeLessThanOrEqual(1000);
  expect(new Set(rules.flatMap(({ agreementNumbers }) => agreementNumbers)).size).toBe(40);
});

test.for([
  ["Sure!", "not valid JSON"],
  ['{"rules": [{"sources": [1], "text": " "}]}', "not a list of rules"],
  ['{"rules": [{"sources": [1, 2], "text": "a"}]}', "cites source 2"],
  [`{"rules": [{"sources": [1], "text": "${"語".repeat(20)}"}]}`, "15 bytes too long"],
])("the reply %s is refused", ([reply, problem]) => {
  const batch = { sources: [{ agreementNumbers: [7], text: "Use tabs." }], maxBytes: 50 };

  expect(parseRules(reply, batch).problem).toContain(problem);
});
