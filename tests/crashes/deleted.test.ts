import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { integrate, needsOf } from "../landing/support.ts";
import { heldCommand } from "../support/processes.ts";
import { approve, FIXED_SUM, inTurn, sumProject, WRONG_SUM, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const remove = (path) => rmSync(path, { recursive: true });

/** A role that does something to the disk when it is next asked, and otherwise goes on as it did. */
function interfere({ roles }, name, act) {
  const usual = roles[name];

  roles[name] = async (request) => {
    roles[name] = usual;
    await act();

    return usual(request);
  };
}

test("a worktree that is deleted or locked is named, and Retry goes on with all that was delivered", async () => {
  const workspace = await startWorkspace();
  const { repository, startTask } = await workspace.addProject(sumProject, { checkCommands: [] });
  const path = join(workspace.data, "worktrees/sample/task-1");
  const gone = { state: "FAILED", reason: expect.stringContaining(`The worktree ${path} is gone`) };

  interfere(workspace.model, "developer", () => remove(path));
  const task = await startTask();
  const retried = () => workspace.mutate("retryTask", { id: task.id }).then(task.settled);
  expect(await task.settled()).toMatchObject({ ...gone, stage: "PIN" });

  const { pullRequest, state } = await retried();
  expect(state).toBe("AWAITING_ACCEPTANCE");

  remove(path);
  expect((await workspace.attempt("deliverEdits", { id: task.id })).message).toContain("Put the folder back");
  workspace.model.roles.developer = inTurn(write("more.txt", "More\n"));
  await workspace.mutate("requestChanges", { id: pullRequest.id, instructions: "Add more.txt." });
  expect(await task.settled()).toMatchObject({ ...gone, stage: "DEVELOP" });

  // Delivering does not use the worktree's own index, so a lock that an agent's Git left there stops nothing.
  const lock = join(repository.path, ".git/worktrees/task-1/index.lock");
  interfere(workspace.model, "developer", () => writeFileSync(lock, ""));
  expect(await retried()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { number: 2 } });
  expect(workspace.model.requests.findLast(({ tools }) => tools.includes("write_file")).prompt).toContain("more.txt");

  repository.commit({ "README.md": "# Moved on\n" });
  const { integration } = await integrate(workspace, task);
  remove(integration.worktreePath);
  workspace.model.roles.developer = inTurn(write("last.txt", "Last\n"));
  await workspace.mutate("requestChanges", { id: pullRequest.id, instructions: "Add last.txt." });
  expect((await task.settled()).reason).toContain(`is locked by ${lock}`);
  rmSync(lock);
  expect((await retried()).state).toBe("AWAITING_ACCEPTANCE");

  remove(path);
  const branchLock = join(repository.path, ".git/index.lock");
  writeFileSync(branchLock, "");
  expect((await task.merge({ allowUnverified: true })).message).toContain(`main is locked by ${branchLock}`);
  rmSync(branchLock);
  expect(await task.merge({ allowUnverified: true })).toMatchObject({ state: "MERGED" });
  expect(["sum.js", "more.txt", "last.txt", "README.md"].map(repository.read)).toEqual([
    FIXED_SUM,
    "More\n",
    "Last\n",
    "# Moved on\n",
  ]);
});

test("what is deleted under a check, a review or a resolution is named, and no verdict counts without its files", async () => {
  const check = heldCommand();
  const workspace = await startWorkspace();
  const { repository, startTask } = await workspace.addProject(sumProject, { checkCommands: [check.command] });
  const [checkouts, logs, attachments] = ["checkouts", "logs", "attachments"].map((name) => join(workspace.data, name));
  const deleted = { state: "FAILED", reason: expect.stringContaining(`${checkouts}/sample/task-1 was deleted`) };
  const task = await startTask();
  const retried = () => workspace.mutate("retryTask", { id: task.id }).then(task.settled);

  await check.started();
  for (const folder of [checkouts, logs, attachments]) remove(folder);
  check.release();
  expect(await task.settled()).toMatchObject({ ...deleted, delivery: { checks: [{ status: "INTERRUPTED" }] } });

  interfere(workspace.model, "reviewer", () => remove(checkouts));
  expect(await retried()).toMatchObject({ ...deleted, stage: "REVIEW", delivery: { review: null } });
  expect((await retried()).state).toBe("AWAITING_ACCEPTANCE");

  const { url, token } = workspace.server();
  const upload = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: "A plan" };
  expect((await fetch(`${url}/uploads?name=plan.txt`, upload)).status).toBe(201);

  repository.commit({ "sum.js": WRONG_SUM });
  const { id, worktreePath } = (await integrate(workspace, task)).integration;
  interfere(workspace.model, "developer", () => remove(worktreePath));
  await workspace.mutate("resolveIntegration", { id });
  expect((await task.settled()).reason).toContain(`${worktreePath} is gone. Cancel this integration`);

  await workspace.mutate("cancelIntegration", { id });
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { number: 1 } });
});

test("a repository that goes away is named at each stage, and its task can be retried or given up", async () => {
  const check = heldCommand();
  const workspace = await startWorkspace({ roles: { reviewer: () => approve } });
  const { repository, startTask } = await workspace.addProject(sumProject, { checkCommands: [check.command] });
  const away = `${repository.path}-away`;
  const takeAway = () => renameSync(repository.path, away);

  async function failsAt(stage) {
    const reason = expect.stringContaining(repository.path);
    expect(await task.settled()).toMatchObject({ state: "FAILED", stage, reasonCode: "PATH_MISSING", reason });

    renameSync(away, repository.path);
    await workspace.mutate("retryTask", { id: task.id });
  }

  interfere(workspace.model, "developer", takeAway);
  const task = await startTask();
  await failsAt("PIN");

  await check.started();
  takeAway();
  check.release();
  interfere(workspace.model, "reviewer", takeAway);
  await failsAt("CHECK");

  // The review has its checkout already, and ends. It is the merge that needs the repository.
  const { state, pullRequest, worktreePath } = await task.settled();
  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect((await task.merge()).blockers).toMatchObject([{ kind: "TARGET_UNAVAILABLE" }]);
  expect((await workspace.attempt("integratePullRequest", { id: pullRequest.id })).message).toContain(repository.path);

  await workspace.mutate("requestChanges", { id: pullRequest.id, instructions: "More." });
  expect(await task.settled()).toMatchObject({ state: "FAILED", stage: "DEVELOP", reasonCode: "PATH_MISSING" });

  remove(away);
  await workspace.mutate("abandonTask", { id: task.id });
  expect(await needsOf(workspace)).toEqual([]);
  expect([existsSync(repository.path), openRepository(worktreePath).read("sum.js")]).toEqual([false, FIXED_SUM]);
});
