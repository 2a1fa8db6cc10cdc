import { existsSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BROKEN_SUM, call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { createRepository, openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

/** A file's time lags behind the clock by up to a tick. No person is quick enough to meet that, but a test is. */
async function writeSettings(worktreePath) {
  const now = Date.now();
  const written = () => {
    openRepository(worktreePath).write({ ".settings": "Mine\n" });

    return statSync(join(worktreePath, ".settings")).ctimeMs;
  };

  await expect.poll(written).toBeGreaterThan(now + 1);
}

test("a task starts from the committed HEAD, and the user's files, index, stash and branches stay as they were", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(call("read_file", { path: "sum.js" }), write("sum.js", FIXED_SUM)) },
  });
  const { repository, startTask } = await workspace.addProject();
  repository.write({ "README.md": "Stashed\n" });
  repository.git("stash");
  repository.write({ "sum.js": "// mine\n", "staged.txt": "Staged\n" });
  repository.git("add", "staged.txt");
  const state = () => [
    repository.git("status", "--porcelain"),
    repository.git("stash", "list"),
    repository.git("branch", "-v"),
    repository.read("sum.js"),
  ];
  const before = state();

  const view = await (await startTask()).settled();

  expect(view.worktreePath.startsWith(workspace.data)).toBe(true);
  expect(view.activities[0].output).toContain(BROKEN_SUM.trim());
  expect(repository.git("diff", "--name-only", "main", view.delivery.commit)).toBe("sum.js");
  expect(state()).toEqual(before);
});

test("a task can start from and land on another branch, and its pull request has its number", async () => {
  const workspace = await startWorkspace();
  const { repository, startTask } = await workspace.addProject();
  repository.git("branch", "release");
  const main = repository.commit({ "later.txt": "Later\n" });

  expect((await (await startTask({ targetBranch: "missing" })).settled()).pullRequest).toBeNull();

  const task = await startTask({ targetBranch: "release" });
  const { delivery, pullRequest } = await task.settled();
  await task.merge();

  expect([repository.head("release"), repository.head()]).toEqual([delivery.commit, main]);
  expect(pullRequest.number).toBe(2);
});

test("set-up runs before the developer and before the checks, and what it leaves is not delivered", async () => {
  const workspace = await startWorkspace();
  const { repository, view } = await workspace.settledTask(sumProject, {
    setupCommand: "echo built > built.txt",
    checkCommands: ["cat built.txt"],
  });

  expect(view.runs.map(({ kind }) => kind)).toEqual(["SETUP", "DEVELOPMENT", "SETUP", "CHECK", "REVIEW"]);
  expect(view.delivery.verification).toBe("PASSED");
  expect(repository.git("diff", "--name-only", "main", view.delivery.commit)).toBe("sum.js");
});

test("what the developer writes among set-up's files is delivered, and what its commands add there is not", async () => {
  const developer = inTurn(
    write("./made/mine.js", "// Mine\n"),
    call("edit_file", { path: "settings.txt", old_text: "default", new_text: "chosen" }),
    call("run_command", { command: "touch made/cache" }),
  );
  const workspace = await startWorkspace({ roles: { developer } });
  const { repository, startTask } = await workspace.addProject(sumProject, {
    setupCommand: "mkdir -p made && touch made/theirs.js && echo default > settings.txt",
    checkCommands: [],
  });

  const view = await (await startTask({ allowCommands: true })).settled();

  expect(existsSync(join(view.worktreePath, "made/cache"))).toBe(true);
  expect(repository.git("diff", "--name-only", "main", view.delivery.commit)).toBe("made/mine.js\nsettings.txt");
});

test("checks do not see an ignored file that the agent left in its worktree", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", FIXED_SUM), write("pass.flag", "")) },
  });
  const { view } = await workspace.settledTask(
    { ...sumProject, ".gitignore": "pass.flag\n" },
    { checkCommands: ["test -f pass.flag"] },
  );

  expect(view.delivery.checks).toMatchObject([{ status: "FAILED", exitCode: 1 }]);
});

test.for([
  ["PATH_MISSING", (repository) => renameSync(repository.path, `${repository.path}-moved`)],
  [
    "IDENTITY_CHANGED",
    (repository) => {
      rmSync(repository.path, { recursive: true });
      renameSync(createRepository({ "other.txt": "Other\n" }).path, repository.path);
    },
  ],
  ["OPERATION_IN_PROGRESS", (repository) => repository.git("bisect", "start")],
  ["BRANCH_MISSING", (repository) => repository.git("branch", "-m", "trunk")],
  ["WORKTREE_FAILED", (repository) => repository.write({ [join(".git", "worktrees")]: "in the way" })],
])("%s blocks a task by name before any model is called", async ([reasonCode, damage]) => {
  const workspace = await startWorkspace();
  const { repository, startTask } = await workspace.addProject();
  damage(repository);

  expect(await (await startTask()).settled()).toMatchObject({ state: "FAILED", reasonCode, worktreePath: null });
  expect(workspace.model.requests).toEqual([]);
});

test("a moved repository can be relocated, and its task retried", async () => {
  const workspace = await startWorkspace();
  const { id, repository, startTask } = await workspace.addProject();
  renameSync(repository.path, `${repository.path}-moved`);
  const task = await startTask();
  await task.settled();

  expect(await workspace.attempt("updateProject", { id, path: createRepository().path })).toMatchObject({
    __typename: "RepositoryError",
  });
  await workspace.mutate("updateProject", { id, path: `${repository.path}-moved` });
  await workspace.mutate("retryTask", { id: task.id });

  expect((await task.settled()).state).toBe("AWAITING_ACCEPTANCE");
});

test("a failed set-up stops the task before the developer, and the user's remedy is delivered without its litter", async () => {
  const workspace = await startWorkspace();
  const setupCommand = "test -f .settings || { touch litter; exit 3; }";
  const { task, view, repository, base } = await workspace.settledTask(sumProject, { setupCommand });
  expect(view).toMatchObject({ reasonCode: "SETUP_FAILED", runs: [{ kind: "SETUP", exitCode: 3 }] });

  await writeSettings(view.worktreePath);
  await workspace.mutate("retryTask", { id: task.id });
  const { delivery } = await task.settled();

  expect(repository.git("diff", "--name-only", base, delivery.commit)).toBe(".settings\nsum.js");
});

test("after a failed set-up, the user's deletion and their edit to a file that it made are delivered", async () => {
  const workspace = await startWorkspace();
  const setupCommand = "echo $$ >> lock; grep -q Mine .settings || { echo Sample > .settings; exit 1; }";
  const files = { ...sumProject, lock: "", "obsolete.txt": "Old\n" };
  const { task, view, repository, base } = await workspace.settledTask(files, { setupCommand });

  rmSync(join(view.worktreePath, "obsolete.txt"));
  await writeSettings(view.worktreePath);
  await workspace.mutate("retryTask", { id: task.id });
  const { delivery } = await task.settled();

  expect(repository.git("diff", "--name-only", base, delivery.commit)).toBe(".settings\nobsolete.txt\nsum.js");
});

test("what the user adds after a cancelled set-up is delivered, and what that set-up left is not", async () => {
  const workspace = await startWorkspace();
  const setupCommand = "test -f .settings || { touch litter; sleep 600; }";
  const { repository, startTask } = await workspace.addProject(sumProject, { setupCommand });
  const task = await startTask();
  const hasLitter = async () => existsSync(join((await task.view()).worktreePath ?? workspace.data, "litter"));
  await expect.poll(hasLitter).toBe(true);
  await workspace.mutate("cancelTask", { id: task.id });

  await writeSettings((await task.settled()).worktreePath);
  await workspace.mutate("retryTask", { id: task.id });
  const { delivery } = await task.settled();

  expect(repository.git("diff", "--name-only", "main", delivery.commit)).toBe(".settings\nsum.js");
});

test("a developer that changes nothing makes no delivery, and Retry keeps the checks that the task was created with", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => ({ text: "Done! All tests pass." }) } });
  const { project, task, view } = await workspace.settledTask();
  expect(view).toMatchObject({ state: "FAILED", reasonCode: "NO_CHANGES", pullRequest: null });

  workspace.model.roles.developer = inTurn(write("sum.js", FIXED_SUM));
  await workspace.mutate("updateProject", { id: project.id, checkCommands: [] });
  await workspace.mutate("retryTask", { id: task.id });

  expect(await task.settled()).toMatchObject({
    state: "AWAITING_ACCEPTANCE",
    delivery: { checks: [{ command: "node test.js" }] },
  });
});
