import { expect, test } from "vitest";
import { plan } from "../support/replies.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

test("a planner's question and its failure show in the terminal, and are dealt with there", async () => {
  const planner = () => plan({ kind: "clarify", text: "Which file?", choices: ["sum.js", "test.js"] });
  const workspace = await startWorkspace({ roles: { planner } });
  const run = (...args) => wardroom([...args, "--data", workspace.data]);

  const { id } = JSON.parse((await run("send", "Fix it", "--room", "General", "--json")).stdout).message.request;
  const state = async () => (await workspace.query(`{ request(id: "${id}") { state } }`)).request.state;
  await expect.poll(state).toBe("NEEDS_CLARIFICATION");

  for (const { stdout } of [await run("status"), await run("room", "show", "General")]) {
    expect(stdout).toMatch(/Which file\?\s+Choice: sum.js\s+Choice: test.js/);
    expect(stdout).toContain(`wardroom request answer ${id}`);
    expect(stdout).not.toContain("Nothing needs you");
  }

  workspace.model.roles.planner = () => ({ status: 400, body: { error: { message: "Out of credit." } } });
  expect((await run("request", "answer", id, "--choice", "sum.js")).exitCode).toBe(0);
  await expect.poll(state).toBe("FAILED");
  expect(JSON.parse((await run("status", "--json")).stdout).requests.needsYou).toMatchObject([
    { id, state: "failed", reason: expect.stringContaining("Out of credit.") },
  ]);

  workspace.model.roles.planner = () => plan({ kind: "answer", text: "It is fine." });
  const retried = await run("request", "retry", id, "--json");
  expect(retried.exitCode).toBe(0);
  expect(JSON.parse(retried.stdout).request).toMatchObject({ id, reason: null });
  await expect.poll(state).toBe("ANSWERED");
  expect(await run("request", "stop", id)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("no planning to stop"),
  });
});
