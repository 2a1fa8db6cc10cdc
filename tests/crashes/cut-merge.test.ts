import { rmSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { limits } from "../../server/limits.ts";
import { mergeWhenReady, needsOf } from "../landing/support.ts";
import { said } from "../requests/scenes.ts";
import { heldCommand } from "../support/processes.ts";
import { FIXED_SUM, sumProject } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

/** A merge that Git is in the middle of, until the test lets it go on. */
async function heldMerge(options) {
  const git = heldCommand();
  const workspace = await startWorkspace(options);
  const files = { ...sumProject, ".gitattributes": "sum.js filter=held\n" };
  const settled = await workspace.settledTask(files, { checkCommands: [] });

  settled.repository.git("config", "filter.held.smudge", `${git.command}; cat`);
  await mergeWhenReady(workspace, settled.task, { allowUnverified: true });
  await git.started();

  return { workspace, git, ...settled };
}

test("a merge whose Git outlives the server is waited for, and then recorded", async () => {
  const { workspace, git, repository, task, view } = await heldMerge({ child: true });
  await workspace.server().stop("SIGKILL");
  await workspace.start();

  await expect.poll(task.view).toMatchObject({ landing: "MERGING", reason: expect.stringContaining("index.lock") });
  git.release();

  await expect.poll(task.view).toMatchObject({ state: "COMPLETED", landing: "LANDED", reason: null });
  expect([repository.head(), repository.read("sum.js")]).toEqual([view.delivery.commit, FIXED_SUM]);
});

test("a cut merge whose repository is gone for good can be given up, and claims no outcome", async () => {
  const { workspace, project, repository, task, git } = await heldMerge({});
  const stalls = workspace.subscribe("subscription { stall { reason } }");

  workspace.server().services.store.db.run(sql`pragma query_only = on`);
  git.release();
  await expect.poll(() => stalls.at(-1)?.stall?.reason).toContain("is read-only");
  await workspace.server().stop();
  rmSync(repository.path, { recursive: true });

  // The stopped server could not give its lease up, and its process is this one.
  vi.setSystemTime(Date.now() + limits.leaseExpiryMs);
  await workspace.start().finally(() => vi.useRealTimers());
  await expect.poll(async () => (await task.view()).reason).toContain("abandon the task");

  await workspace.mutate("abandonTask", { id: task.id });
  await expect.poll(task.view).toMatchObject({ state: "ABANDONED", landing: "NOT_LANDED", reason: null });
  expect((await said(workspace, project.roomId)).map(({ body }) => body)).toContain(
    "Task 1 was abandoned. Whether its merge had landed is not known.",
  );
  expect(await needsOf(workspace)).toEqual([]);
});
