import { expect, test } from "vitest";
import { startWorkspace } from "../support/workspace.ts";

const receiptIn = (repository) => JSON.parse(repository.git("notes", "--ref=wardroom", "show", "main"));

test("a receipt names those who wrote and reviewed the commit, whoever the task's settings name", async () => {
  const workspace = await startWorkspace();
  const { project, repository, task, view } = await workspace.settledTask();
  const agent = await workspace.mutate("createAgent", { name: "Arbiter", role: "REVIEWER" });
  const arbiter = await workspace.mutate("addMember", { roomId: project.roomId, agentId: agent.id });

  await workspace.mutate("connectModel", { baseUrl: workspace.model.baseUrl, model: "newer", makeDefault: true });
  await workspace.mutate("useCurrentSettings", { id: task.id });
  await task.settled();
  await workspace.mutate("requestReview", { id: view.pullRequest.id, memberId: arbiter.id });
  await task.settled();
  await task.merge();

  expect(receiptIn(repository)).toMatchObject({
    developer: { name: "Developer", model: "scripted" },
    review: { reviewer: "Arbiter", model: "newer" },
  });
});

test("with review turned off, a receipt still holds a review that the user asked for", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  await workspace.mutate("updateProject", { id: project.id, reviewRequired: false });
  const task = await project.startTask();

  await workspace.mutate("requestReview", { id: (await task.settled()).pullRequest.id });
  await task.settled();
  await task.merge();

  expect(receiptIn(project.repository).review).toMatchObject({ reviewer: "Reviewer", verdict: "APPROVE" });
});
