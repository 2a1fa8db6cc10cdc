import { expect, test } from "vitest";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";
import { held, scribe } from "../tasks/scenes.ts";

test("run says what its queued task waits for, and goes on when that is done", async () => {
  const turns = held(scribe);
  const workspace = await startWorkspace({ roles: { developer: turns.reply } });
  const project = await workspace.addProject(undefined, { checkCommands: [] });
  await project.startTask({ goal: "Write one to a.txt" });

  const run = wardroom(["run", "Write two to b.txt", "--repo", project.repository.path, "--data", workspace.data]);
  let progress = "";
  run.stderr.on("data", (chunk) => {
    progress += chunk;
  });
  await expect.poll(() => progress).toContain("Waiting: Developer is busy with task 1.");
  turns.release();

  expect((await run).exitCode).toBe(0);
});
