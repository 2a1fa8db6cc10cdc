import { expect, test } from "vitest";
import { startWorkspace } from "../support/workspace.ts";
import { ask, silence } from "./scenes.ts";

test("a request tells since when it is planned, and a retry starts that clock again", async () => {
  const workspace = await startWorkspace({ roles: { planner: silence } });
  const { roomId } = await workspace.addProject();
  const { id } = await ask(workspace, { roomId, body: "What is left?" });
  const clock = "... on Request { createdAt planningSince }";

  const { request } = await workspace.query(`query ($id: ID!) { request(id: $id) { ${clock} } }`, { id });
  expect(request.planningSince).toBe(request.createdAt);
  expect((await workspace.mutate("stopRequest", { id }, clock)).planningSince).toBeNull();

  await expect.poll(Date.now).toBeGreaterThan(Date.parse(request.createdAt));
  const { planningSince } = await workspace.mutate("retryRequest", { id }, clock);
  expect(Date.parse(planningSince)).toBeGreaterThan(Date.parse(request.createdAt));
});
