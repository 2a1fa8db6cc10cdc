import { createHash } from "node:crypto";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { configure, scriptAgent } from "../engines/fixtures.ts";
import { nodes } from "../support/client.ts";
import { callsOf, developerRequests } from "../support/developer.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const TOOL = "#!/bin/sh\r\necho tool\r\n";
const COPY = { project: "library", source_path: "bin/tool", path: "scripts/tool" };
const CATALOG_TOOLS = ["read_project", "copy_file", "star_project"];

/** A room that may use an app and a library, but not a third project. */
async function withLibrary(workspace) {
  const app = await workspace.addProject(sumProject, { name: "App" });
  const library = await workspace.addProject({ "bin/tool": TOOL }, { name: "Library", description: "Scripts" });
  await workspace.addProject({ "key.txt": "x" }, { name: "Private" });

  chmodSync(join(library.repository.path, "bin/tool"), 0o755);
  library.repository.commit({});
  library.repository.write({ ".env": "uncommitted" });
  const { id: roomId } = await workspace.mutate("createRoom", { name: "Both", projectIds: [app.id, library.id] });

  async function record(task) {
    const data = await workspace.query(
      `query ($task: ID!, $library: ID!) {
        task(id: $task) { pullRequest { copies { edges { node { path sourcePath sourceCommit sha256 } } } } }
        project(id: $library) { starCount starred }
      }`,
      { task: task.id, library: library.id },
    );

    return { copies: nodes(data.task.pullRequest.copies), ...data.project };
  }

  const sha256 = createHash("sha256").update(TOOL).digest("hex");
  const copy = { path: "scripts/tool", sourcePath: "bin/tool", sourceCommit: library.repository.head(), sha256 };

  return { app, roomId, record, expected: { copies: [copy], starCount: 1, starred: false } };
}

test("a native developer reads, copies from and stars only what its room allows, and the copy keeps its review", async () => {
  const workspace = await startWorkspace();
  const { app, roomId, record, expected } = await withLibrary(workspace);
  const attempts = [
    ["read_project", {}, "library: Library. Scripts"],
    ["read_project", { project: "library", path: "bin" }, "bin/tool"],
    ["read_project", { project: "library", path: "bin/tool" }, "echo tool"],
    ["read_project", { project: "library", path: ".env" }, "has no .env"],
    ["read_project", { project: "private" }, "No project that is open to you"],
    ["copy_file", { ...COPY, source_path: "bin" }, "is a folder"],
    ["copy_file", { ...COPY, path: "../tool" }, "outside the project"],
    ["copy_file", { ...COPY, path: "sum.js" }, "sum.js exists"],
    ["copy_file", COPY, "Copied bin/tool"],
    ["star_project", { project: "library" }, "has your star"],
    ["star_project", { project: " library" }, "has your star"],
    ["star_project", { project: "private" }, "No project that is open to you"],
  ];
  const calls = attempts.map(([name, input]) => ({ name, input }));
  workspace.model.roles.developer = inTurn({ calls }, write("sum.js", FIXED_SUM));

  const task = await app.startTask({ roomId });
  const view = await task.settled();

  expect(
    callsOf(view)
      .slice(0, attempts.length)
      .map(({ output }) => output),
  ).toEqual(attempts.map(([, , output]) => expect.stringContaining(output)));
  expect(await record(task)).toEqual(expected);
  expect(app.repository.git("ls-tree", view.delivery.commit, "scripts/tool")).toMatch(/^100755/);
  expect(app.repository.git("ls-tree", "main", "scripts/tool")).toBe("");

  await workspace.mutate("updateProject", { id: app.id, reviewRequired: false });
  const revision = { projectId: app.id, goal: "Again", revises: view.pullRequest.id };

  expect((await workspace.attempt("useCurrentSettings", { id: task.id })).message).toContain("needs a review");
  expect((await workspace.attempt("startTask", revision)).message).toContain("needs a review");
});

test("a developer is offered no tool for other projects that it could not use", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => call("ask_user", { question: "Which?" }) } });
  const { app, roomId } = await withLibrary(workspace);

  async function offered(options = {}) {
    await (await app.startTask(options)).settled();
    return developerRequests(workspace)
      .at(-1)
      .tools.filter((name) => CATALOG_TOOLS.includes(name));
  }

  expect(await offered()).toEqual(["star_project"]);

  await workspace.mutate("updateProject", { id: app.id, reviewRequired: false });
  await configure(workspace, "Developer", { capabilities: ["PROPOSE_CHANGES"] });
  expect(await offered({ roomId })).toEqual(["read_project"]);
});

test("a developer stars its own project, once, in a room that has no other", async () => {
  const developer = inTurn(
    call("star_project", {}),
    call("star_project", { project: "sample" }),
    call("ask_user", { question: "More?" }),
  );
  const workspace = await startWorkspace({ roles: { developer } });
  const { project } = await workspace.settledTask();

  expect(await workspace.query("query ($id: ID!) { project(id: $id) { starCount } }", { id: project.id })).toEqual({
    project: { starCount: 1 },
  });
});

test("an ACP developer copies and stars through the same tools", async () => {
  const workspace = await startWorkspace();
  const { app, roomId, record, expected } = await withLibrary(workspace);
  await scriptAgent(workspace, "Developer", [
    [
      ["tool", "copy_file", COPY],
      ["tool", "star_project", { project: "library" }],
      ["say", "Add the tool"],
    ],
  ]);

  const task = await app.startTask({ roomId });
  await task.settled();

  expect(await record(task)).toEqual(expected);
});
