import { execFileSync } from "node:child_process";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { openFolders } from "../../server/folders.ts";
import { mergeHandler } from "../../server/landing/merge-step.ts";
import { closePullRequest } from "../../server/pulls/commands.ts";
import { recoverSteps } from "../../server/runs/recovery.ts";
import { openWorkspace } from "../../server/workspace/open.ts";
import { heldCommand } from "../support/processes.ts";
import { BROKEN_SUM, FIXED_SUM, sumProject } from "../support/replies.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { cleanupBlockersOf, landingOf, needsOf } from "./support.ts";

const NO_CHECKS = { checkCommands: [] };

test("a receipt counts tokens and is kept as a note, and a revert passes the same gate", async () => {
  const workspace = await startWorkspace();
  const { repository, task, base } = await workspace.settledTask(sumProject, NO_CHECKS);
  await task.merge({ allowUnverified: true });

  const { version } = await landingOf(workspace, task);
  const note = JSON.parse(repository.git("notes", "--ref=wardroom", "show", "main"));
  expect(version.receipt.models).toMatchObject([{ name: "scripted", calls: workspace.model.requests.length }]);
  expect(version.receipt.models[0].inputTokens).toBeGreaterThan(0);
  expect(note).toMatchObject({
    commit: repository.head(),
    previousCommit: base,
    ...version.receipt,
    developer: { name: "Developer" },
  });

  const object = join(repository.path, ".git/objects", note.commit.slice(0, 2), note.commit.slice(2));
  renameSync(object, `${object}.lost`);
  expect((await workspace.attempt("revertVersion", { id: version.id })).message).toContain("no longer has its commit");
  renameSync(`${object}.lost`, object);

  const revert = workspace.task((await workspace.mutate("revertVersion", { id: version.id })).id);
  await revert.settled();
  expect((await workspace.attempt("revertVersion", { id: version.id })).message).toContain("is reverting v1 already");
  expect((await revert.merge()).blockers).toMatchObject([{ kind: "UNVERIFIED" }]);
  expect(repository.read("sum.js")).toBe(FIXED_SUM);

  repository.write({ ".git/refs/notes/wardroom.lock": "" });
  await revert.merge({ allowUnverified: true });
  expect(repository.git("diff", base, "main")).toBe("");
  expect(await landingOf(workspace, revert)).toMatchObject({
    delivery: { origin: "REVERT", review: { verdict: "APPROVE" } },
    version: { number: 2, receipt: { developer: null }, noteProblem: expect.stringContaining("wardroom.lock") },
  });
});

test("a revert that conflicts with later work is resolved like any integration", async () => {
  const workspace = await startWorkspace();
  const { repository, task } = await workspace.settledTask(sumProject, NO_CHECKS);
  await task.merge({ allowUnverified: true });
  repository.commit({ "sum.js": `${FIXED_SUM.trim()} // Adds.\n`, "notes.md": "Later\n" });

  const { version } = await landingOf(workspace, task);
  const held = heldCommand();
  repository.write({ ".git/info/attributes": "sum.js filter=held\n" });
  repository.git(
    "config",
    "filter.held.smudge",
    `text=$(cat); case $text in *Adds*) ;; *) ${held.command};; esac; echo "$text"`,
  );
  const revert = workspace.task((await workspace.mutate("revertVersion", { id: version.id })).id);

  // The filter stands for a download that hangs. Cancel ends it, and leaves nothing that a retry takes for an edit.
  await held.started();
  await workspace.mutate("cancelTask", { id: revert.id });
  expect(openRepository((await revert.settled()).worktreePath).git("status", "--porcelain")).toBe("");
  repository.git("config", "--unset", "filter.held.smudge");
  await workspace.mutate("retryTask", { id: revert.id });
  await revert.settled();

  const { integration, conflicts } = await landingOf(workspace, revert);
  expect(conflicts).toMatchObject([{ path: "sum.js" }]);
  openRepository(integration.worktreePath).write({ "sum.js": BROKEN_SUM });
  await workspace.mutate("freezeIntegration", { id: integration.id });
  await revert.settled();

  await revert.merge({ allowUnverified: true });
  expect([repository.read("sum.js"), repository.read("notes.md")]).toEqual([BROKEN_SUM, "Later\n"]);
  expect(repository.git("log", "-1", "--format=%s")).toBe("Revert v1: Fix sum");
});

/** A server that dies the first time that it runs this Git command, before the command has any effect. */
async function crashDuringMerge(command) {
  const folder = scratchFolder();
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const armed = join(folder, "armed");
  const script = `#!/bin/sh
case " $* " in *" ${command} "*) if rm '${armed}' 2>/dev/null; then kill -9 $PPID; exit 1; fi;; esac
exec '${git}' "$@"
`;
  writeFileSync(join(folder, "git"), script, { mode: 0o755 });

  const workspace = await startWorkspace({ child: true, env: { PATH: `${folder}${delimiter}${process.env.PATH}` } });
  const settled = await workspace.settledTask(sumProject, NO_CHECKS);

  writeFileSync(armed, "");
  await expect(settled.task.merge({ allowUnverified: true })).rejects.toThrow();
  await workspace.server().exit();
  expect(existsSync(armed)).toBe(false);

  return { workspace, ...settled };
}

/** Closes the pull request in the moment between a new server's recovery and its first step. */
async function closeWhileRecovering({ data }) {
  const services = openWorkspace({ folders: openFolders(data), migrationsFolder: "migrations", environment: {} });
  await recoverSteps(services, () => mergeHandler);
  services.store.writer({ kind: "USER" }).commit((tx) => closePullRequest(tx, { id: 1 }));
  services.store.close();
}

async function restart(workspace, task) {
  await workspace.start();
  await expect.poll(async () => (await task.view()).landing).toBeOneOf(["LANDED", "NOT_LANDED"]);

  return landingOf(workspace, task);
}

test("a merge that landed before a crash is recorded once, though the branch moved on and it was closed", async () => {
  const { workspace, repository, task, view } = await crashDuringMerge("notes");
  expect(repository.head()).toBe(view.delivery.commit);

  const later = repository.commit({ "notes.md": "Later\n" });
  await closeWhileRecovering(workspace);

  expect(await restart(workspace, task)).toMatchObject({ state: "MERGED", version: { number: 1 } });
  expect(repository.head()).toBe(later);
  expect(repository.git("notes", "--ref=wardroom", "show", "main~1")).toContain(view.delivery.commit);
});

test("a crashed merge stays unsettled while the repository cannot be read, and holds amendment and cleanup", async () => {
  const { workspace, project, repository, task, view } = await crashDuringMerge("notes");
  const elsewhere = `${repository.path}-moved`;
  renameSync(repository.path, elsewhere);
  await workspace.start();

  await expect.poll(task.view).toMatchObject({ landing: "MERGING", reason: expect.stringContaining("cannot be seen") });
  expect(await needsOf(workspace)).toMatchObject([{ kind: "RECOVERY" }]);
  for (const [action, input] of [
    ["amendTask", { id: task.id, amendment: "More." }],
    ["closePullRequest", { id: view.pullRequest.id }],
  ]) {
    expect((await workspace.attempt(action, input)).message).toContain("A merge is under way");
  }
  expect(await cleanupBlockersOf(workspace, task)).toContain("MERGE_UNSETTLED");

  await workspace.mutate("updateProject", { id: project.id, path: elsewhere });
  await expect.poll(task.view).toMatchObject({ state: "COMPLETED", landing: "LANDED", reason: null });
  expect((await landingOf(workspace, task)).version).toMatchObject({ number: 1, noteProblem: null });
  expect(openRepository(elsewhere).head()).toBe(view.delivery.commit);
  expect(openRepository(view.worktreePath).head()).toBe(view.delivery.commit);
  expect(await needsOf(workspace)).toEqual([]);
});

test("an amendment is refused while Git is moving the branch, and the merge goes on", async () => {
  const held = heldCommand();
  const workspace = await startWorkspace();
  const { repository, task } = await workspace.settledTask(
    { ...sumProject, ".gitattributes": "sum.js filter=held\n" },
    NO_CHECKS,
  );
  repository.git("config", "filter.held.smudge", `${held.command}; cat`);

  const merging = task.merge({ allowUnverified: true });
  await held.started();
  expect((await workspace.attempt("amendTask", { id: task.id, amendment: "More." })).message).toContain(
    "A merge is under way",
  );

  held.release();
  expect(await merging).toMatchObject({ state: "MERGED" });
  expect(repository.read("sum.js")).toBe(FIXED_SUM);
});

test.for([
  { meanwhile: "nothing changed", state: "MERGED", act: () => {} },
  {
    meanwhile: "the branch moved",
    state: "OPEN",
    act: ({ repository }) => repository.commit({ "notes.md": "Mine\n" }),
  },
  { meanwhile: "it was closed", state: "CLOSED", act: ({ workspace }) => closeWhileRecovering(workspace) },
])("a merge that crashed before Git moved ends $state when $meanwhile", async ({ state, act }) => {
  const crashed = await crashDuringMerge("--ff-only");
  const { workspace, repository, task, view } = crashed;
  await act(crashed);
  const before = repository.head();

  expect((await restart(workspace, task)).state).toBe(state);
  expect(repository.head()).toBe(state === "MERGED" ? view.delivery.commit : before);
  expect(repository.read("sum.js")).toBe(state === "MERGED" ? FIXED_SUM : BROKEN_SUM);
});
