import { expect, test } from "vitest";
import { agentNamed } from "../support/agents.ts";
import { nodes } from "../support/client.ts";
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
  expect(nodes(data.days)[0].day).toMatch(/^\d{4}-\d\d-\d\d$/);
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

test("an agent's daily budget spans its tasks, and a denial stops the work", async () => {
  const workspace = await startWorkspace();
  const { project } = await workspace.settledTask();
  await workspace.mutate("updateAgent", { id: (await agentNamed(workspace, "Developer")).id, dailyTokenBudget: 1 });
  const callsBefore = workspace.model.requests.length;

  const task = await project.startTask();
  const { gates } = await task.settled();
  await workspace.mutate("answerGate", { id: gates[0].id, approve: false });

  expect(await task.settled()).toMatchObject({
    state: "FAILED",
    reasonCode: "BUDGET_SPENT",
    reason: expect.stringContaining("daily budget"),
  });
  expect(workspace.model.requests).toHaveLength(callsBefore);
});
