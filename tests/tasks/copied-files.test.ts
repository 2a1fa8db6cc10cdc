import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyIgnoredFiles } from "../../server/projects/copied-files.ts";
import { inTurn, write } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const files = { ".gitignore": ".env\nlocal/\n", "README.md": "# Sample\n" };

test("listed files reach the worktree, the checks and an integration, and stay out of a commit that stops ignoring them", async () => {
  const workspace = await startWorkspace({ roles: { developer: inTurn(write(".gitignore", "dist/\n")) } });
  const project = await workspace.addProject(files, { checkCommands: ["grep KEY .env && test -f 'local/my key'"] });
  project.repository.write({ ".env": "KEY=1\n", "local/my key": "secret" });
  await workspace.mutate("updateProject", { id: project.id, copiedFiles: [" ./.env\r", "", "local/my key"] });

  const task = await project.startTask();
  await workspace.mutate("updateProject", { id: project.id, copiedFiles: [] });
  const { state, worktreePath, delivery, pullRequest } = await task.settled();

  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect(readFileSync(join(worktreePath, ".env"), "utf8")).toBe("KEY=1\n");
  expect(project.repository.git("ls-tree", "-r", "--name-only", delivery.commit)).toBe(".gitignore\nREADME.md");

  project.repository.commit({ ".gitignore": ".env\nlocal/\ntmp/\n" });
  const integration = await workspace.mutate("integratePullRequest", { id: pullRequest.id });
  expect((await task.settled()).reasonCode).toBe("CONFLICT");

  const { node } = await workspace.query("query ($id: ID!) { node(id: $id) { ... on Integration { worktreePath } } }", {
    id: integration.id,
  });
  expect(readFileSync(join(node.worktreePath, ".env"), "utf8")).toBe("KEY=1\n");
  writeFileSync(join(node.worktreePath, ".gitignore"), "dist/\ntmp/\n");
  await workspace.mutate("freezeIntegration", { id: integration.id });

  const candidate = (await task.settled()).delivery;
  expect(candidate).toMatchObject({ number: 2, verification: "PASSED" });
  expect(project.repository.git("ls-tree", "-r", "--name-only", candidate.commit)).toBe(".gitignore\nREADME.md");
});

test("only ignored files inside the repository can be listed", async () => {
  const workspace = await startWorkspace();
  const { id, repository } = await workspace.addProject(files);
  const outside = join(scratchFolder(), "secret");
  writeFileSync(outside, "secret");
  symlinkSync(outside, join(repository.path, ".env"));
  repository.write({ "local/key": "", "loose.txt": "" });

  for (const [path, cause] of [
    [".env", "a link that leads out"],
    ["../secret", "not among the repository's files"],
    [outside, "not among the repository's files"],
    [".git/config", "not among the repository's files"],
    ["README.md", "tracked, or not ignored"],
    ["loose.txt", "tracked, or not ignored"],
    ["local", "not a file"],
    ["local/none", "does not exist"],
  ]) {
    expect((await workspace.attempt("updateProject", { id, copiedFiles: [path] })).message).toContain(cause);
  }
});

test("a copy is never written through a link in the checkout", async () => {
  const repository = createRepository(files);
  const [checkout, outside] = [scratchFolder(), scratchFolder()];
  repository.write({ ".env": "KEY=1\n", "local/key": "secret" });
  mkdirSync(join(outside, "folder"));
  symlinkSync(join(outside, "folder"), join(checkout, "local"));
  symlinkSync(join(outside, "file"), join(checkout, ".env"));

  await expect(copyIgnoredFiles(repository.path, checkout, [".env", "local/key"])).rejects.toThrow(
    "local is not a folder in this commit",
  );
  expect(readdirSync(outside, { recursive: true })).toEqual(["folder"]);
});
