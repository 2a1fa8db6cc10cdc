import { expect, test, vi } from "vitest";
import { nodes } from "../support/client.ts";
import { approve, FIXED_SUM, sumProject } from "../support/replies.ts";
import { createRepository } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

/** Runs the command against a server. `meanwhile` changes the repository during the first review. */
async function runWith(args, meanwhile = (_repository) => {}) {
  const repository = createRepository(sumProject);
  const pending = [meanwhile];
  const reviewer = () => {
    pending.pop()?.(repository);
    return approve;
  };

  const workspace = await startWorkspace({ roles: { reviewer } });
  const result = await wardroom(["run", "Fix sum", "--data", workspace.data, ...args], { cwd: repository.path });

  return { ...result, workspace, repository };
}

test("--merge integrates a target that moved, and names the branch and the commit that landed", async () => {
  const { exitCode, stdout, stderr, repository } = await runWith(["--check", "node test.js", "--merge"], (moving) =>
    moving.commit({ "notes.md": "Mine\n" }),
  );

  expect(exitCode).toBe(0);
  expect(stderr).toContain("Task 1 started on main.");
  expect(stdout).toContain(`Merged into main: pull request 1 at ${repository.head()}`);
  expect([repository.read("sum.js"), repository.read("notes.md")]).toEqual([FIXED_SUM, "Mine\n"]);
});

test.for([
  { cause: "uncommitted changes in README.md", act: (repository) => repository.write({ "README.md": "Unsaved\n" }) },
  { cause: "conflicts with main in sum.js", act: (repository) => repository.commit({ "sum.js": "// Gone\n" }) },
])("--merge is blocked by “$cause”, and leaves nothing queued", async ({ cause, act }) => {
  const { exitCode, stdout, workspace } = await runWith(["--merge", "--allow-unverified", "--json"], act);
  const { projects } = await workspace.query("{ projects { edges { node { mergeQueue { edges { cursor } } } } } }");

  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ status: "blocked", reason: expect.stringContaining(cause) });
  expect(nodes(projects)).toEqual([{ mergeQueue: { edges: [] } }]);
});

test("Ctrl-C ends a merge without waiting for its integration, and leaves the pull request as it was", async () => {
  const workspace = await startWorkspace();
  const { repository, task, view } = await workspace.settledTask();
  repository.commit({ "notes.md": "Mine\n" });
  const head = repository.head();

  const reviewing = vi.fn(() => ({ chunks: [], end: "stall" }));
  workspace.model.roles.reviewer = reviewing;
  const merging = wardroom(["merge", "1", "--json", "--data", workspace.data], { cwd: repository.path });
  await expect.poll(() => reviewing.mock.calls.length).toBe(1);
  merging.kill("SIGINT");

  const { commit } = view.delivery;
  expect(JSON.parse((await merging).stdout)).toMatchObject({ status: "failed", reason: "You took it out.", commit });
  expect(await task.view()).toMatchObject({ state: "AWAITING_ACCEPTANCE", delivery: { commit } });
  expect(repository.head()).toBe(head);
});

test("a void check is named although the review was invalid too, and a failed one shows its log", async () => {
  const checks = ["--check", "echo expected $((40 + 2)); false", "--check", "echo more >> README.md"];
  const { stdout, stderr } = await runWith([...checks, "--json"]);

  expect(JSON.parse(stdout).reason).toMatch(/README\.md” is void.*no valid review/);
  expect(stderr).toContain("\n  expected 42");
});
