import { sumProject } from "../../support/replies.ts";
import { createRepository } from "../../support/repository.ts";
import { startWorkspace } from "../../support/workspace.ts";
import { openScene } from "../scene.ts";

/** Projects and their issues. */
export async function catalog() {
  const scene = await openScene((await startWorkspace()).server());
  const { check, newest } = scene;
  const { path, write } = createRepository({ ...sumProject, ".gitignore": ".env\n" });
  write({ ".env": "PORT=1\n" });

  await check("inspectRepository", { path }, { select: "", showsNothing: "It only reads the repository." });
  const { id } = await check("addProject", { path, name: "Sum", allowHosts: ["example.com"] });
  await check("forkProject", { versionId: newest("Version"), name: "Fork", address: "fork" });
  const created = await check("createProject", { name: "Notes", address: "notes" });
  const room = await check("createRoom", { name: "Both", projectIds: [id] });
  await check("updateRoom", { id: room.id, projectIds: [id, created.id] });
  await check("starProject", { id });
  await check("unstarProject", { id });
  await check("updateProject", { id: created.id, description: "Notes on sum" });
  await check("updateProject", { id, name: "Adder", checkCommands: ["node test.js"], reviewRequired: false });
  await check("updateProject", { id, automaticRepair: true, copiedFiles: [".env"], syntaxExclusions: ["vendor/**"] });

  const issue = await check("createIssue", { projectId: id, title: "The sum is wrong" });
  await check("createIssue", { projectId: id, title: "No licence" });
  await check("commentOnIssue", { issueId: issue.id, body: "It subtracts." });
  await check("updateIssue", { id: issue.id, title: "It subtracts", body: "See test.js." });
  await check("closeIssue", { id: issue.id });
  await check("reopenIssue", { id: issue.id });

  await check("archiveProject", { id });
  await check("restoreProject", { id });

  return scene;
}
