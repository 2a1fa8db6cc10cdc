import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { FIXED_SUM, inTurn, sumProject, WRONG_SUM, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { integrate, landingOf, mergeWhenReady, untilEntry } from "./support.ts";

const REVIEWED = { verification: "PASSED", review: { verdict: "APPROVE" } };

test("a moved target gets a candidate with its own evidence, and cancelling brings the delivery back", async () => {
  const workspace = await startWorkspace();
  const { repository, task, view } = await workspace.settledTask();
  const id = view.pullRequest.id;

  // A deleted target is made again by the command that its refusal gives.
  repository.git("switch", "--quiet", "--detach");
  repository.git("branch", "-D", "main");
  execSync(/then try again:\n`(git .+)`$/.exec((await task.merge()).message)[1]);
  repository.git("switch", "--quiet", "main");
  expect((await workspace.attempt("integratePullRequest", { id })).message).toContain("main has not moved");

  const moved = repository.commit({ "notes.md": "Mine\n" });
  expect((await task.merge()).message).toContain("The work is kept: integrate it, or choose Merge when ready.");

  const first = await integrate(workspace, task);
  expect(first.delivery).toMatchObject({ origin: "INTEGRATION", baseCommit: moved, ...REVIEWED });
  expect(first.blockers).toEqual(["NOT_ACCEPTED"]);
  expect(repository.git("rev-list", "--parents", "-1", first.delivery.commit)).toBe(
    `${first.delivery.commit} ${moved}`,
  );

  await workspace.mutate("cancelIntegration", { id: first.integration.id });
  expect(await landingOf(workspace, task)).toMatchObject({
    task: { state: "AWAITING_ACCEPTANCE" },
    integration: { state: "CANCELLED" },
    delivery: { commit: view.delivery.commit, ...REVIEWED },
    deliveries: [{ withdrawn: false }, { withdrawn: true }],
  });

  const second = await integrate(workspace, task);
  openRepository(second.integration.worktreePath).write({ "notes.md": "Edited\n" });
  expect((await task.merge()).blockers).toMatchObject([{ kind: "CANDIDATE_CHANGED" }]);

  // Another integration would start from the candidate, and leave those edits behind.
  repository.commit({ "later.md": "Later\n" });
  await mergeWhenReady(workspace, task);
  expect((await untilEntry(workspace, task, "TAKEN_OUT")).queueEntry.reason).toContain("Freeze it again");
  repository.write({ "later.md": "Unsaved\n" });
  expect((await landingOf(workspace, task)).blockers).toEqual(["NOT_ACCEPTED", "CANDIDATE_CHANGED", "TARGET_MOVED"]);
  expect((await workspace.attempt("integratePullRequest", { id })).message).toContain("Freeze it again");
  repository.git("reset", "--hard", moved);

  await workspace.mutate("freezeIntegration", { id: second.integration.id });
  await task.settled();
  expect((await task.merge({ commit: second.delivery.commit })).blockers[0].kind).toBe("COMMIT_OUTDATED");
  expect((await task.merge()).state).toBe("MERGED");

  expect([repository.read("sum.js"), repository.read("notes.md")]).toEqual([FIXED_SUM, "Edited\n"]);
  expect((await landingOf(workspace, task)).integration.state).toBe("LANDED");
});

test("the user's resolution is refused while markers remain, and is not asked for again when the target moves", async () => {
  const guide = "Merging\n=======\n\n<<<<<<< ours\n";
  const workspace = await startWorkspace({
    roles: { developer: inTurn(write("sum.js", FIXED_SUM), write("資料/読み me.md", `${guide}\nTheirs\n`)) },
  });
  const { repository, task } = await workspace.settledTask({ ...sumProject, "資料/読み me.md": guide });
  repository.commit({ "資料/読み me.md": `${guide}\nMine\n` });

  const { integration, conflicts, blockers, task: stopped } = await integrate(workspace, task);
  const worktree = openRepository(integration.worktreePath);
  expect(conflicts).toEqual([{ path: "資料/読み me.md", kind: "contents" }]);
  expect(stopped).toMatchObject({ state: "NEEDS_INPUT", reasonCode: "CONFLICT" });
  expect((await task.view()).pullRequest.nextMove).toBe("RESOLVE_CONFLICT");
  expect(blockers).toContain("INTEGRATION_UNFINISHED");
  expect(worktree.git("status", "--porcelain")).toMatch(/^UU /m);
  expect(worktree.read("資料/読み me.md")).toBe(`${guide}\n<<<<<<< target\nMine\n=======\nTheirs\n>>>>>>> delivery\n`);

  const freeze = () => workspace.attempt("freezeIntegration", { id: integration.id });
  expect((await freeze()).message).toContain("Conflict markers remain at ");

  worktree.write({ "資料/読み me.md": `${guide}\nMine\r\n=======\r\nTheirs\n` });
  expect((await freeze()).message).toContain("資料/読み me.md:7");

  worktree.write({ "資料/読み me.md": `${guide}\nBoth\n` });
  expect((await freeze()).__typename).toBe("Integration");
  await task.settled();

  repository.commit({ "notes.md": "Later\n" });
  expect((await landingOf(workspace, task)).blockers).toContain("TARGET_MOVED");
  const again = await integrate(workspace, task);
  expect(again.conflicts).toEqual([]);

  // Neither a cancelled later integration nor the user's further edits cost the resolution.
  await workspace.mutate("cancelIntegration", { id: again.integration.id });
  openRepository((await task.settled()).worktreePath).write({ "mine.md": "By hand\n" });
  await workspace.mutate("deliverEdits", { id: task.id });
  await task.settled();
  expect((await integrate(workspace, task)).conflicts).toEqual([]);

  await task.merge();
  expect(repository.read("mine.md")).toBe("By hand\n");
  expect(repository.read("資料/読み me.md")).toBe(`${guide}\nBoth\n`);
  expect(repository.git("status", "--porcelain")).toBe("");
});

test("the developer resolves a conflict on request, and requested changes go on from the candidate", async () => {
  const workspace = await startWorkspace();
  const { repository, task, view } = await workspace.settledTask();
  const moved = repository.commit({
    "sum.js": WRONG_SUM,
    "AGENTS.md": "Name things after birds.\n",
    ".agents/skills/merging/SKILL.md":
      "---\nname: merging\ndescription: How conflicts are settled here\n---\nSlowly.\n",
  });
  const { id } = (await integrate(workspace, task)).integration;

  workspace.model.roles.developer = () => ({ text: "Done." });
  await workspace.mutate("resolveIntegration", { id });
  expect((await task.settled()).reason).toContain("Conflict markers remain at sum.js:1");
  const { system } = workspace.model.requests.at(-1);
  for (const part of ["resolving merge conflicts", "after birds", "How conflicts are settled"])
    expect(system).toContain(part);

  workspace.model.roles.developer = inTurn(write("sum.js", `// Adds.\n${FIXED_SUM}`));
  await workspace.mutate("resolveIntegration", { id });
  await task.settled();
  expect(await landingOf(workspace, task)).toMatchObject({
    integration: { state: "FROZEN", resolvedBy: "DEVELOPER" },
    delivery: { origin: "INTEGRATION", ...REVIEWED },
  });

  openRepository(view.worktreePath).write({ "README.md": "# My undelivered edit\n" });
  workspace.model.roles.developer = inTurn(write("usage.md", "Call it.\n"));
  await workspace.mutate("requestChanges", { id: view.pullRequest.id, instructions: "Say how to use it." });
  await task.settled();
  expect(await landingOf(workspace, task)).toMatchObject({
    integration: { state: "SUPERSEDED" },
    delivery: { origin: "DEVELOPER", baseCommit: moved },
  });

  await task.merge();
  expect(repository.git("diff", "--name-only", moved, "main").split("\n")).toEqual(["README.md", "sum.js", "usage.md"]);
  expect(repository.read("sum.js")).toBe(`// Adds.\n${FIXED_SUM}`);
});

test("cancelling an integration stops its developer, and a change that the target already holds is named", async () => {
  const workspace = await startWorkspace();
  const { repository, task, view } = await workspace.settledTask();
  repository.git("rm", "--quiet", "sum.js");
  repository.commit({ "sum.js/index.js": "Moved\n" });

  const { integration, conflicts } = await integrate(workspace, task);
  expect(conflicts).toEqual([{ path: expect.stringMatching(/^sum\.js~delivery[\w-]+$/), kind: "file/directory" }]);
  expect((await workspace.attempt("freezeIntegration", { id: integration.id })).message).toContain("set a file aside");

  await new Promise((asked) => {
    workspace.model.roles.developer = () => new Promise(() => asked(null));
    void workspace.mutate("resolveIntegration", { id: integration.id });
  });
  await workspace.mutate("cancelIntegration", { id: integration.id });
  expect(await task.settled()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { id: view.delivery.id } });

  repository.git("rm", "-r", "--quiet", "sum.js");
  repository.commit({ "sum.js": FIXED_SUM });
  expect((await integrate(workspace, task)).task.reason).toContain("main already holds this change");
});
