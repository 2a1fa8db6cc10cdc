import { expect, test } from "vitest";
import { scriptedTeam, startWorkspace } from "../support/workspace.ts";

test("WARDROOM_API_KEY goes only to the server that WARDROOM_BASE_URL names now", async () => {
  const env = { WARDROOM_API_KEY: "the-first-key" };
  const workspace = await startWorkspace({ env });
  const { task, view } = await workspace.settledTask();
  const second = await scriptedTeam();

  await workspace.server().stop();
  Object.assign(env, second.env, { WARDROOM_API_KEY: "the-second-key" });
  await workspace.start();
  await workspace.mutate("requestChanges", { id: view.pullRequest.id });
  await task.settled();

  const sent = new Set(workspace.model.requests.map(({ headers }) => headers.authorization));
  expect(sent).toEqual(new Set(["Bearer the-first-key", undefined]));
});

test.each([
  ["WARDROOM_BASE_URL", "localhost:11434", /^WARDROOM_BASE_URL: .*must start with http/],
  ["WARDROOM_CONCURRENCY", "many", /^WARDROOM_CONCURRENCY: .*whole number from 1 to 64/],
])("a wrong %s is refused by its name", async (name, value, message) => {
  await expect(startWorkspace({ env: { [name]: value } })).rejects.toThrow(message);
});
