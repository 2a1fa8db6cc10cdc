import { expect, onTestFinished, test, vi } from "vitest";
import { say } from "../discussion/room.ts";
import { configure } from "../engines/fixtures.ts";
import { memberNamed } from "../support/agents.ts";
import { nodes } from "../support/client.ts";
import { setVariables } from "../support/environment.ts";
import { approve, inTurn, reject } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const SPEND = "calls inputTokens outputTokens cost";

test("every call is kept with its raw response, and totals agree by task, room, agent and day", async () => {
  const workspace = await startWorkspace({ roles: { reviewer: inTurn(reject([]), approve) } });
  const { task } = await workspace.settledTask();
  const data = await workspace.query(
    `query ($id: ID!) {
      task(id: $id) {
        usage { ${SPEND} } room { usage { ${SPEND} } }
        runs { edges { node { calls { edges { node { outcome problem modelName inputTokens outputTokens rawResponse } } } } } }
      }
      days: usage(by: DAY) { edges { node { day usage { ${SPEND} } } } }
      agents: usage(by: AGENT) { edges { node { agent { name usageToday { calls } } usage { calls } } } }
    }`,
    { id: task.id },
  );
  const calls = nodes(data.task.runs).flatMap((run) => nodes(run.calls));
  const sum = (field) => calls.reduce((total, call) => total + call[field], 0);
  const total = { calls: 4, inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens"), cost: null };

  expect(calls.map(({ outcome }) => outcome)).toEqual(["COMPLETE", "COMPLETE", "REJECTED", "COMPLETE"]);
  expect(calls[2]).toMatchObject({
    problem: expect.stringContaining("needs a finding"),
    rawResponse: expect.stringContaining("submit_review"),
  });
  expect(total.inputTokens).toBeGreaterThan(0);
  expect([data.task.usage, data.task.room.usage, nodes(data.days)[0].usage]).toEqual([total, total, total]);
  // Sweden writes its dates as ISO 8601 does.
  expect(nodes(data.days).map(({ day }) => day)).toEqual([new Date().toLocaleDateString("sv")]);
  expect(nodes(data.agents)).toEqual(
    ["Developer", "Reviewer"].map((name) => ({ agent: { name, usageToday: { calls: 2 } }, usage: { calls: 2 } })),
  );
});

test("a task's budget pauses it before the next call, also across a restart, and approval lets it go on", async () => {
  const workspace = await startWorkspace();
  await workspace.mutate("updateWorkspace", { taskTokenBudget: 1 });
  const { task, view } = await workspace.settledTask();
  expect(view).toMatchObject({
    state: "NEEDS_APPROVAL",
    gates: [{ subject: "This task has used its budget of 1 tokens." }],
  });

  await workspace.server().stop();
  await workspace.start();
  expect(workspace.model.requests).toHaveLength(1);

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });
  const atReview = await task.settled();
  expect(atReview).toMatchObject({ state: "NEEDS_APPROVAL", stage: "REVIEW" });
  expect(workspace.model.requests).toHaveLength(2);

  await workspace.mutate("answerGate", { id: atReview.gates[0].id, approve: true });
  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
  expect(workspace.model.requests.at(-1).body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
});

test("an agent's daily budget spans its tasks, a denial stops the work, and local midnight renews it", async () => {
  setVariables({ TZ: "Asia/Tokyo" });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime("2030-12-31T23:59:59.999+09:00");

  const workspace = await startWorkspace({ roles: { developer: inTurn() } });
  const { project } = await workspace.settledTask();
  await configure(workspace, "Developer", { dailyTokenBudget: 1 });

  const task = await project.startTask();
  const { gates } = await task.settled();

  // By the time of the answer the budget is renewed, which must not turn a no into a yes.
  vi.setSystemTime(Date.now() + 1);
  await workspace.mutate("answerGate", { id: gates[0].id, approve: false });

  expect(await task.settled()).toMatchObject({
    state: "FAILED",
    reasonCode: "BUDGET_SPENT",
    reason: expect.stringContaining("daily budget"),
  });
  expect(workspace.model.requests).toHaveLength(1);

  await workspace.mutate("retryTask", { id: task.id });
  expect((await task.settled()).reasonCode).toBe("NO_CHANGES");

  const daysOf = async (days) =>
    nodes((await workspace.query(`{ usage(by: DAY, days: ${days}) { edges { node { day } } } }`)).usage).map(
      ({ day }) => day,
    );
  expect([await daysOf(1), await daysOf(2)]).toEqual([["2031-01-01"], ["2030-12-31", "2031-01-01"]]);
});

test("a member that is renamed while its turn waits at a budget gate is asked about again, and then answers", async () => {
  const workspace = await startWorkspace({ roles: { speaker: () => say("Here.") } });
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Talk", mode: "DIRECTED" });
  const { id } = await memberNamed(workspace, roomId, "Coordinator");
  const room = async (fields) =>
    (await workspace.query(`query ($roomId: ID!) { room(id: $roomId) { ${fields} } }`, { roomId })).room;
  const answers = async () =>
    nodes((await room("messages { edges { node { body } } }")).messages).filter(({ body }) => body === "Here.");
  const gates = async () => nodes((await room("gates { edges { node { id subject } } }")).gates);

  await workspace.mutate("sendMessage", { roomId, body: "Anyone?", intent: "DISCUSS" });
  await expect.poll(answers).toHaveLength(1);
  await configure(workspace, "Coordinator", { dailyTokenBudget: 1 });
  await workspace.mutate("sendMessage", { roomId, body: "Still there?", intent: "DISCUSS" });
  await expect.poll(gates).toHaveLength(1);
  await workspace.mutate("updateMember", { id, name: "Chair" });
  await workspace.mutate("answerGate", { id: (await gates())[0].id, approve: true });

  await expect.poll(gates).toMatchObject([{ subject: expect.stringMatching(/^Chair has used/) }]);
  await workspace.mutate("answerGate", { id: (await gates())[0].id, approve: true });
  await expect.poll(answers).toHaveLength(2);
});
