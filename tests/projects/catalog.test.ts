import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { nodes } from "../support/client.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { SANDBOX, sandboxTest } from "../support/sandbox.ts";
import { startWorkspace } from "../support/workspace.ts";

const PROJECT = `... on Project {
  id path address description archivedAt checkCommands scriptApproval homeRoom { name }
  latestVersion { id number commit } origin { number commit project { id } }
}`;

test("a created project is a repository at v0, made once however often it is asked for, and found by search", async () => {
  const workspace = await startWorkspace();
  const input = { name: " Über Notes ", address: "notes-2", description: "Keeps ÉTUDES" };
  const [first, repeated, rival] = await Promise.all(
    ["a", "a", "b"].map(async (key, turn) => {
      if (turn === 2) await expect.poll(() => readdirSync(join(workspace.data, "projects"))).not.toEqual([]);
      return workspace.attempt("createProject", { ...input, idempotencyKey: key }, PROJECT);
    }),
  );
  const repository = openRepository(first.path);

  expect(first).toMatchObject({
    homeRoom: { name: "Über Notes" },
    latestVersion: { number: 0, commit: repository.head() },
  });
  expect(repository.git("show", "main:README.md")).toBe("# Über Notes\n\nKeeps ÉTUDES");
  expect(repeated).toEqual(first);
  expect(rival).toMatchObject({ field: "address", message: expect.stringContaining("address of Über Notes") });

  for (const address of ["a", "Notes", "../up", "a b", "x".repeat(49)])
    expect((await workspace.attempt("createProject", { name: "N", address })).message).toContain("2 to 48 lowercase");

  mkdirSync(join(workspace.data, "projects", "mine"));
  expect((await workspace.attempt("createProject", { name: "N", address: "mine" })).message).toContain("Move it away");
  expect(readdirSync(join(workspace.data, "projects"))).toEqual(["mine", "notes-2"]);

  await workspace.addProject();
  for (const [query, found] of Object.entries({
    " üBER ": ["notes-2"],
    "S-2": ["notes-2"],
    études: ["notes-2"],
    "%": [],
    " ": ["notes-2", "sample"],
  })) {
    const { searchProjects, projectCount } = await workspace.query(
      "query ($query: String) { searchProjects(query: $query) { edges { node { address } } } projectCount(query: $query) }",
      { query },
    );
    expect([nodes(searchProjects).map(({ address }) => address), projectCount]).toEqual([found, found.length]);
  }
});

test("a server killed while it forks leaves no half project, and the fork can be asked for again", async () => {
  const bin = scratchFolder();
  const script = `#!/bin/sh\n[ "$1" = reset ] && rm "$0" && kill -9 $PPID && exit 1\nexec "${which.sync("git")}" "$@"\n`;
  writeFileSync(join(bin, "git"), script, { mode: 0o755 });

  const workspace = await startWorkspace({ child: true, env: { PATH: bin + delimiter + process.env.PATH } });
  const origin = await workspace.mutate("createProject", { name: "Origin", address: "origin" }, PROJECT);
  const input = { versionId: origin.latestVersion.id, name: "Fork", address: "fork", idempotencyKey: "k" };
  const folders = () => readdirSync(join(workspace.data, "projects"));

  await expect(workspace.attempt("forkProject", input)).rejects.toThrow();
  await workspace.server().exit();
  expect(folders()).toContain("fork");

  await workspace.start();
  expect(folders()).toEqual(["origin"]);
  expect((await workspace.query("{ projectCount }")).projectCount).toBe(1);
  expect((await workspace.mutate("forkProject", input, PROJECT)).latestVersion.commit).toBe(
    origin.latestVersion.commit,
  );
});

test("an archived project takes no work but can be forked, and the fork outlives it with its lines' origins", async () => {
  const workspace = await startWorkspace({
    roles: { developer: inTurn(call("ask_user", { question: "Add?" }), write("sum.js", FIXED_SUM)) },
  });
  const { project, repository, task, view } = await workspace.settledTask();
  const { id } = project;
  expect((await workspace.attempt("archiveProject", { id })).message).toContain("Task 1 of sample is under way");

  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true, answer: "Yes" });
  const { delivery, pullRequest } = await task.settled();
  await workspace.mutate("archiveProject", { id });

  expect((await workspace.attempt("startTask", { projectId: id, goal: "More" })).message).toContain("is archived");
  expect((await task.merge()).message).toContain("is archived");
  expect((await workspace.attempt("amendTask", { id: task.id, amendment: "More" })).message).toContain("is archived");
  const queued = { id: pullRequest.id, commit: delivery.commit };
  expect((await workspace.attempt("mergeWhenReady", queued)).message).toContain("is archived");
  expect(await workspace.query("{ projectCount(archived: true) }")).toEqual({ projectCount: 1 });

  const attention = () =>
    workspace.query(
      "{ requests(needsUser: true) { edges { cursor } } tasks(needsUser: true) { edges { node { needsUser } } } }",
    );
  const closed = { open: false, reason: expect.stringContaining("sample is archived") };
  const archived = await task.view();

  expect(archived.pullRequest.actions).toEqual({ acceptAndMerge: closed, merge: closed, requestChanges: closed });
  expect(archived.actions.retry).toEqual(closed);
  expect(
    await workspace.query(
      `{ project(id: "${id}") { actions { startTask { open reason } createIssue { open reason } } } }`,
    ),
  ).toEqual({ project: { actions: { startTask: closed, createIssue: closed } } });
  expect(await attention()).toEqual({ requests: { edges: [] }, tasks: { edges: [] } });

  await workspace.mutate("restoreProject", { id });
  expect(await attention()).toMatchObject({
    requests: { edges: [{}] },
    tasks: { edges: [{ node: { needsUser: true } }] },
  });
  expect((await task.merge()).version.number).toBe(1);
  repository.commit({ "later.txt": "x" });
  const { latestVersion } = await workspace.mutate("archiveProject", { id }, PROJECT);

  const { project: branches } = await workspace.query(
    "query ($id: ID!) { project(id: $id) { tasksWithBranches { edges { node { branches { checkoutCommand } } } } } }",
    { id },
  );
  execFileSync("sh", ["-c", nodes(branches.tasksWithBranches)[0].branches[0].checkoutCommand], { stdio: "ignore" });
  expect(repository.head("task-1")).toBe(delivery.commit);

  const fork = await workspace.mutate(
    "forkProject",
    { versionId: latestVersion.id, name: "F", address: "ff" },
    PROJECT,
  );
  rmSync(repository.path, { recursive: true });
  const forked = openRepository(fork.path);

  expect(fork).toMatchObject({
    archivedAt: null,
    checkCommands: ["node test.js"],
    scriptApproval: "ASK",
    latestVersion: { number: 0, commit: delivery.commit },
    origin: { number: 1, commit: delivery.commit, project: { id } },
  });
  expect([forked.git("fsck"), forked.git("status", "--short"), forked.git("remote")]).toEqual(["", "", ""]);
  expect(readdirSync(fork.path)).toEqual([".git", "README.md", "sum.js", "test.js"]);

  const { project: traced } = await workspace.query(
    `query ($id: ID!) { project(id: $id) { snapshot { entry(path: "sum.js") { blame { spans {
      version { number project { id } } delivery { pullRequest { task { sourceMessage { body } } } }
    } } } } } }`,
    { id: fork.id },
  );
  expect(traced.snapshot.entry.blame.spans).toEqual([
    {
      version: { number: 1, project: { id } },
      delivery: { pullRequest: { task: { sourceMessage: { body: "Fix sum" } } } },
    },
  ]);

  const lost = await workspace.attempt("forkProject", { versionId: latestVersion.id, name: "G", address: "gg" });
  expect(lost.message).toContain("does not exist");
  expect(readdirSync(join(workspace.data, "projects"))).toEqual(["ff"]);
});

sandboxTest("a sandboxed command can use Git in a project that lies in the data folder", async () => {
  const developer = inTurn(call("run_command", { command: "git log --format=%s" }), write("a.txt", "a\n"));
  const workspace = await startWorkspace({ env: SANDBOX, roles: { developer } });
  const { id: projectId } = await workspace.mutate("createProject", { name: "Notes", address: "notes" });
  const view = await workspace.task((await workspace.mutate("startTask", { projectId, goal: "Add a" })).id).settled();

  expect(view.activities.find(({ toolName }) => toolName === "run_command").output).toContain("Initial commit");
  expect(view.state).toBe("AWAITING_ACCEPTANCE");
});
