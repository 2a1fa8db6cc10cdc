import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sumProject } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const FILES = { ...sumProject, ".gitattributes": "README.md filter=held\n" };

/** Holds the next checkout of a repository half way, as a download that hangs would. */
function holdCheckout(repository) {
  const [hold, reached] = ["hold", "reached"].map((name) => join(scratchFolder(), name));

  writeFileSync(hold, "");
  onTestFinished(() => rmSync(hold, { force: true }));
  repository.git(
    "config",
    "filter.held.smudge",
    `touch '${reached}'; while [ -e '${hold}' ]; do sleep 0.02; done; cat`,
  );

  return { reached: () => expect.poll(() => existsSync(reached)).toBe(true) };
}

const countWorktrees = (repository) => repository.git("worktree", "list").split("\n").length;

test("a task that is cancelled while its worktree is made stops, and leaves none that no cleanup would find", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject(FILES);
  const checkout = holdCheckout(project.repository);
  const task = await project.startTask();

  await checkout.reached();
  await workspace.mutate("cancelTask", { id: task.id });

  expect(await task.settled()).toMatchObject({ state: "CANCELLED", worktreePath: null });
  expect(countWorktrees(project.repository)).toBe(1);

  // As a crash at that moment would have left it.
  project.repository.git(
    "worktree",
    "add",
    "--detach",
    "--no-checkout",
    join(workspace.data, "worktrees/sample/task-1"),
  );
  await workspace.mutate("abandonTask", { id: task.id });
  expect(countWorktrees(project.repository)).toBe(1);
});

test("nor does an integration", async () => {
  const workspace = await startWorkspace();
  const { repository, task, view } = await workspace.settledTask(FILES);
  repository.commit({ "other.txt": "other" });
  const checkout = holdCheckout(repository);
  const { id } = await workspace.mutate("integratePullRequest", { id: view.pullRequest.id });

  await checkout.reached();
  await workspace.mutate("cancelIntegration", { id });
  await task.settled();

  expect(countWorktrees(repository)).toBe(2);

  repository.git("worktree", "add", "--detach", "--no-checkout", `${view.worktreePath}-integration-1`);
  await workspace.mutate("abandonTask", { id: task.id });
  expect(countWorktrees(repository)).toBe(2);
});
