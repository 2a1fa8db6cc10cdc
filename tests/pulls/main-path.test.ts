import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { approve, FIXED_SUM, inTurn, reject, WRONG_SUM, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a message sent as Execute ends as v1 on the user's branch, with a receipt", async () => {
  const workspace = await startWorkspace();
  const { id, roomId, repository } = await workspace.addProject();
  const base = repository.head();

  const message = await workspace.mutate(
    "sendMessage",
    { roomId, body: "Fix sum", intent: "EXECUTE" },
    "... on Message { task { id } }",
  );
  const task = workspace.task(message.task.id);
  const { state, delivery } = await task.settled();

  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect(delivery.checks).toMatchObject([{ status: "PASSED", exitCode: 0, run: { log: { text: "sum is right\n" } } }]);
  expect(repository.git("rev-parse", delivery.ref)).toBe(delivery.commit);
  expect(repository.head()).toBe(base);

  expect(await task.merge()).toMatchObject({ state: "MERGED", version: { number: 1, commit: delivery.commit } });
  expect(repository.read("sum.js")).toBe(FIXED_SUM);
  expect(repository.git("status", "--porcelain")).toBe("");
  expect(repository.git("log", "-1", "--format=%P %s")).toBe(`${base} Add the numbers in sum`);
  expect(await task.view()).toMatchObject({ state: "COMPLETED", landing: "LANDED" });

  const { project } = await workspace.query(
    "query ($id: ID!) { project(id: $id) { versions { edges { node { commit receipt { unverified checks { command } review { verdict } } } } } } }",
    { id },
  );
  expect(nodes(project.versions)).toEqual([
    { commit: base, receipt: null },
    {
      commit: delivery.commit,
      receipt: { unverified: false, checks: [{ command: "node test.js" }], review: { verdict: "APPROVE" } },
    },
  ]);
});

test("Request changes hands over the findings and failed checks, and only the new delivery lands", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", WRONG_SUM)), reviewer: () => reject() },
  });
  const { repository, base, task, view } = await workspace.settledTask();
  expect(view).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "CHECK_FAILED" });

  Object.assign(workspace.model.roles, { developer: inTurn(write("sum.js", FIXED_SUM)), reviewer: () => approve });
  await workspace.mutate("requestChanges", { id: view.pullRequest.id, instructions: "Use plus." });
  const { delivery } = await task.settled();

  const handOff = workspace.model.requests.findLast(({ tools }) => tools.includes("write_file")).prompt;
  for (const part of ["Fix sum", "Use plus.", "sum.js:1", "Totals are off.", "AssertionError"])
    expect(handOff).toContain(part);

  expect(delivery).toMatchObject({ number: 2, verification: "PASSED" });
  expect(await task.merge()).toMatchObject({ state: "MERGED" });
  expect(repository.git("rev-list", `${base}..main`)).toBe(delivery.commit);
  expect(repository.git("rev-parse", view.delivery.ref)).toBe(view.delivery.commit);
});
