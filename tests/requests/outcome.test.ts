import { expect, onTestFinished, test, vi } from "vitest";
import { limits } from "../../server/limits.ts";
import { nodes } from "../support/client.ts";
import { plan } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { ask, counts, planOf, said, silence } from "./scenes.ts";

test("a request shows the real outcome of its tasks, counts once with each reason, and posts one summary", async () => {
  const workspace = await startWorkspace({ roles: { planner: planOf({ title: "Fix sum" }, { title: "Idle" }) } });
  const fix = workspace.model.roles.developer;
  workspace.model.roles.developer = (asked) => (asked.prompt.includes("<task>\nIdle") ? { text: "Done." } : fix(asked));
  const { roomId } = await workspace.addProject();
  const badges = workspace.subscribe("subscription { attention { attentionCount runningCount } }");
  await expect.poll(() => badges).toEqual([{ attention: { attentionCount: 0, runningCount: 0 } }]);

  const request = await ask(workspace, { roomId, body: "Two things" });
  const [fixing, idle] = (await request.planned()).tasks.map(({ id }) => workspace.task(id));
  await Promise.all([fixing.settled(), idle.settled()]);

  expect(await request.view()).toMatchObject({
    outcome: "NEEDS_ATTENTION",
    needs: [
      { kind: "MERGE", task: { number: 1 } },
      { kind: "FAILURE", task: { number: 2 } },
    ],
  });
  expect(await counts(workspace)).toEqual({ attentionCount: 1, runningCount: 0 });
  await expect.poll(() => badges.at(-1)).toEqual({ attention: { attentionCount: 1, runningCount: 0 } });

  await workspace.mutate("cancelTask", { id: idle.id });
  await idle.settled();
  expect(await request.view()).toMatchObject({ outcome: "AWAITING_ACCEPTANCE", summary: null });

  await fixing.merge();
  const ended = await request.view();
  expect(ended).toMatchObject({ outcome: "PARTLY_DONE", mergedCount: 1, needsUser: false, running: false });
  expect(ended.summary.body).toMatch(/1 of 2 merged.*Task 1 .* merged: Fix sum.*Task 2 .* cancelled: Idle/s);

  await workspace.mutate("retryTask", { id: idle.id });
  await idle.settled();
  await workspace.mutate("cancelTask", { id: idle.id });
  await idle.settled();
  expect((await said(workspace, roomId)).filter(({ body }) => body.includes("has ended"))).toHaveLength(1);
  expect(await counts(workspace)).toEqual({ attentionCount: 0, runningCount: 0 });
});

test("a task that waits for a cancelled one needs the user", async () => {
  const planner = planOf({ title: "First" }, { title: "Second", after: [1] });
  const workspace = await startWorkspace({ roles: { planner, developer: silence } });
  const request = await ask(workspace, { roomId: (await workspace.addProject()).roomId, body: "Two things" });
  const [first] = (await request.planned()).tasks;
  const { node } = await workspace.query(`{ node(id: "${request.messageId}") { ... on Message { task { id } } } }`);
  expect(node.task).toBeNull();

  await workspace.mutate("cancelTask", { id: first.id });

  await expect.poll(async () => (await request.view()).needs).toEqual([{ kind: "DEPENDENCY", task: { number: 2 } }]);
});

test("a notification follows the preferences, survives a restart, goes to one claimant, backs off and is dropped once resolved", async () => {
  const workspace = await startWorkspace({ roles: { planner: () => plan({ kind: "clarify", text: "Which part?" }) } });
  const room = await workspace.mutate("createRoom", { name: "Parser" });
  const pending = async () =>
    nodes((await workspace.query("{ notifications { edges { node { id title body attempts } } } }")).notifications);

  await (await ask(workspace, { roomId: room.id, body: "Unannounced" })).planned();
  expect(await pending()).toEqual([]);

  await workspace.mutate("updateNotificationSettings", { notifyWhenNeeded: true });
  const request = await ask(workspace, { roomId: room.id, body: "Improve it" });
  await request.planned();
  await workspace.server().stop();
  await workspace.start();
  const [{ id, ...queued }] = await pending();
  expect(queued).toEqual({ title: "Parser: Improve it", body: "Which part?", attempts: 0 });

  const claim = () => workspace.attempt("claimNotification", { id }, "... on Notification { attempts }");
  const pass = (waitMs) => vi.setSystemTime(Date.now() + waitMs);
  onTestFinished(() => void vi.useRealTimers());

  // From here on the clock moves only when it is told to.
  pass(limits.notificationGraceMs);
  for (const attempts of [1, 2]) {
    expect(await claim()).toMatchObject({ attempts });

    pass(attempts * limits.firstNotificationRetryMs - 1);
    expect((await claim()).message).toContain("another tab has claimed it");
    pass(1);
  }

  const stopped = await workspace.mutate("stopRequest", { id: request.id }, "... on Request { needsUser }");
  expect(stopped.needsUser).toBe(false);
  expect(await pending()).toEqual([]);
});
