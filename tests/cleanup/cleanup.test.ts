import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { BROKEN_SUM, FIXED_SUM, inTurn, sumProject, WRONG_SUM } from "../support/replies.ts";
import { createRepository, openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const PREVIEW = `query ($taskId: ID, $projectId: ID) {
  cleanupPreview(taskId: $taskId, projectId: $projectId) {
    token sizeBytes items { task { number } paths sizeBytes blockers { kind message } }
  }
}`;
const AFTERMATH = "query ($id: ID!) { task(id: $id) { branches { ref } cleanup { state error } } }";

async function cleaning(options = {}) {
  const workspace = await startWorkspace(options);
  const preview = async (scope) => (await workspace.query(PREVIEW, scope)).cleanupPreview;
  const aftermath = async ({ id }) => (await workspace.query(AFTERMATH, { id })).task;
  const removed = (task) => expect.poll(async () => (await aftermath(task)).cleanup?.state).toBe("REMOVED");

  return {
    workspace,
    preview,
    aftermath,
    removed,
    blockers: async ({ id }) => (await preview({ taskId: id })).items[0].blockers.map(({ kind }) => kind),
    async cleanUp(task) {
      await workspace.mutate("cleanUp", { taskId: task.id, token: (await preview({ taskId: task.id })).token }, "");
      await removed(task);
    },
  };
}

test("a merged task's worktree goes with its ignored files and links, and history, logs and link targets stay", async () => {
  const { workspace, preview, blockers, removed } = await cleaning();
  const { task, view, repository } = await workspace.settledTask({ ...sumProject, ".gitignore": "cache/\n" });
  const worktree = openRepository(view.worktreePath);
  worktree.write({ "cache/big": Buffer.alloc(1_000_000, 1) });
  symlinkSync(repository.path, join(worktree.path, "cache", "link"));
  expect(await blockers(task)).toEqual(["UNFINISHED"]);

  await task.merge();
  const { token, sizeBytes, items } = await preview({ taskId: task.id });
  expect(items).toMatchObject([{ paths: [worktree.path], blockers: [] }]);
  expect(sizeBytes).toBeGreaterThan(1_000_000);

  const attempt = (input) => workspace.attempt("cleanUp", { taskId: task.id, token, ...input }, "");
  expect((await attempt({ token: "yes" })).message).toContain("not a token");
  expect((await attempt({ token: token.replace(/^\d+/, "1") })).message).toContain("expired");
  worktree.write({ "notes.txt": "mine" });
  expect((await attempt({})).message).toContain("notes.txt");

  rmSync(join(worktree.path, "notes.txt"));
  await attempt({});
  await removed(task);

  expect([existsSync(worktree.path), existsSync(`${worktree.path}.removing`)]).toEqual([false, false]);
  expect(repository.git("worktree", "list")).not.toContain("task-1");
  expect([repository.read("sum.js"), repository.git("status", "--porcelain")]).toEqual([FIXED_SUM, ""]);
  expect((await task.view()).delivery.checks[0].run.log.text).toContain("sum is right");
  expect((await attempt({})).__typename).toBe("InvalidStateError");
});

test("abandoning pins undelivered work through git gc, and a project's cleanup takes only what is eligible", async () => {
  const { workspace, preview, aftermath, blockers, removed } = await cleaning();
  const { project, repository, task, view } = await workspace.settledTask();
  workspace.model.roles.developer = inTurn();
  const dependant = await project.startTask({ dependsOn: [task.id] });
  await dependant.settled();
  await workspace.mutate("cancelTask", { id: dependant.id });
  expect(await blockers(dependant)).toEqual(["UNFINISHED"]);

  openRepository(view.worktreePath).write({ "draft.txt": "half done" });
  await workspace.mutate("abandonTask", { id: task.id });
  expect(await task.view()).toMatchObject({ state: "ABANDONED", pullRequest: { state: "CLOSED" } });
  expect((await workspace.attempt("reopenPullRequest", { id: view.pullRequest.id })).message).toContain("abandoned");
  expect(await blockers(task)).toEqual(["DEPENDANT"]);

  await workspace.mutate("abandonTask", { id: dependant.id });
  const late = openRepository((await dependant.view()).worktreePath);
  late.write({ "late.txt": "written after the pin" });
  const { token, items } = await preview({ projectId: project.id });
  expect(items.map((item) => item.blockers.map(({ kind }) => kind))).toEqual([[], ["DIRTY_FILES"]]);

  await workspace.mutate("cleanUp", { projectId: project.id, token }, "");
  await removed(task);
  repository.git("reflog", "expire", "--expire=now", "--all");
  repository.git("gc", "--quiet", "--prune=now");

  const { ref } = (await aftermath(task)).branches.at(-1);
  expect(repository.git("show", `${ref}:draft.txt`)).toBe("half done");
  expect(repository.git("show", `${view.delivery.commit}:sum.js`)).toBe(FIXED_SUM.trim());
  expect([existsSync(view.worktreePath), late.read("late.txt")]).toEqual([false, "written after the pin"]);
});

test("a change in a submodule does not stop abandoning, and blocks cleanup until it is undone", async () => {
  const { workspace, blockers, cleanUp } = await cleaning();
  const project = await workspace.addProject();
  const library = createRepository({ "lib.txt": "shared\n" });
  project.repository.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, "library");
  project.repository.commit({});
  const task = await project.startTask();
  const worktree = openRepository((await task.settled()).worktreePath);

  worktree.write({ "library/lib.txt": "edited\n" });
  await workspace.mutate("abandonTask", { id: task.id });
  expect(await blockers(task)).toEqual(["SUBMODULE_CHANGED"]);

  worktree.write({ "library/lib.txt": "shared\n" });
  await cleanUp(task);
  expect([existsSync(worktree.path), project.repository.read("library/lib.txt")]).toEqual([false, "shared\n"]);
});

test("a repository at a worktree's path stays, and a link there goes without its target", async () => {
  const { workspace, blockers, cleanUp } = await cleaning();
  const { task, view, repository } = await workspace.settledTask();
  await workspace.mutate("abandonTask", { id: task.id });

  rmSync(join(view.worktreePath, ".git"));
  mkdirSync(join(view.worktreePath, ".git"));
  expect(await blockers(task)).toEqual(["NOT_OURS"]);

  rmSync(view.worktreePath, { recursive: true });
  symlinkSync(repository.path, view.worktreePath);
  await cleanUp(task);

  expect([existsSync(view.worktreePath), repository.read("sum.js")]).toEqual([false, BROKEN_SUM]);
});

test("a cleanup that was cut short half way finishes at the next start, and history cannot be altered", async () => {
  const { workspace, removed } = await cleaning();
  const { task, view } = await workspace.settledTask();
  await task.merge();
  await workspace.server().stop();

  // The state that a crash during removal leaves: a running step, and a half-emptied folder out of its place.
  const bin = `${view.worktreePath}.removing`;
  renameSync(view.worktreePath, bin);
  rmSync(join(bin, "sum.js"));
  const database = new Database(join(workspace.data, "wardroom.db"));
  database.exec(`insert into steps (created_at, kind, status, room_id, project_id, task_id, input, epoch)
    select 0, 'cleanup', 'RUNNING', room_id, project_id, id, '{"bytes":1}', 1 from tasks`);

  expect(() => database.exec("update runs set exit_code = 7")).toThrow("cannot be rewritten");
  for (const table of ["runs", "activities", "checks"])
    expect(() => database.exec(`delete from ${table}`)).toThrow("cannot be deleted");
  database.close();

  await workspace.start();
  await removed(task);
  expect(existsSync(bin)).toBe(false);
});

test("an integration's half-made resolution is pinned on abandoning, and its worktree goes too", async () => {
  const { workspace, preview, aftermath, blockers, cleanUp } = await cleaning();
  const { task, view, repository } = await workspace.settledTask();
  repository.commit({ "sum.js": WRONG_SUM });
  await workspace.mutate("integratePullRequest", { id: view.pullRequest.id });
  await task.settled();

  const { paths } = (await preview({ taskId: task.id })).items[0];
  expect(await blockers(task)).toEqual(["UNFINISHED", "CANDIDATE_OPEN"]);
  expect((await workspace.attempt("rerunChecks", { id: view.pullRequest.id })).message).toContain("integration");

  openRepository(paths[1]).write({ "sum.js": "half resolved\n" });
  await workspace.mutate("abandonTask", { id: task.id });
  await cleanUp(task);

  expect(paths.map((path) => existsSync(path))).toEqual([false, false]);
  expect(repository.git("show", `${(await aftermath(task)).branches.at(-1).ref}:sum.js`)).toBe("half resolved");
});

test("the workspace's cleanup spans its projects, and leaves what is unfinished or dirty", async () => {
  const { workspace, preview, removed } = await cleaning({ roles: { developer: inTurn() } });
  const projects = [await workspace.addProject(), await workspace.addProject(sumProject, { name: "other" })];
  const tasks = [];
  for (const project of [...projects, ...projects]) tasks.push(await project.startTask());
  const paths = [];
  for (const task of tasks) paths.push((await task.settled()).worktreePath);

  for (const { id } of tasks.slice(0, 3)) await workspace.mutate("abandonTask", { id });
  openRepository(paths[2]).write({ "notes.txt": "mine" });

  const { token, items } = await preview({});
  expect(items).toMatchObject([
    { paths: [paths[0]], blockers: [] },
    { paths: [paths[1]], blockers: [] },
    { paths: [paths[2]], blockers: [{ kind: "DIRTY_FILES" }] },
  ]);
  expect((await workspace.attempt("cleanUp", { token, projectId: projects[0].id }, "")).message).toBe(
    "Something has changed since the preview, so nothing was removed. Preview again.",
  );

  await workspace.mutate("cleanUp", { token }, "");
  for (const task of tasks.slice(0, 2)) await removed(task);
  expect(paths.map((path) => existsSync(path))).toEqual([false, false, true, true]);
  expect((await preview({})).token).toBeNull();
});
