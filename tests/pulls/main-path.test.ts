import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { FIXED_SUM } from "../support/replies.ts";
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
