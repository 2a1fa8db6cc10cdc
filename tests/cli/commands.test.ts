import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { integrate, mergeWhenReady, writesAsTold } from "../landing/support.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

const HOSTILE = "\u001b]0;owned\u0007\u009b2J\u202e";
const CONTROL = /(?![\n\t])[\p{Cc}\u202e]/u;

function commandLine(workspace, cwd) {
  const text = (args, options = {}) => wardroom([...args, "--data", workspace.data], { cwd, ...options });

  async function json(args, options = {}) {
    const { exitCode, stdout } = await text([...args, "--json"], options);
    expect(stdout).not.toMatch(CONTROL);

    return { exitCode, ...JSON.parse(stdout) };
  }

  return { text, json };
}

function collect(stream) {
  let text = "";
  stream.on("data", (chunk) => {
    text += chunk;
  });

  return () => text;
}

test("a change is approved, read and merged from the command line, and a model's text stays text", async () => {
  const summary = `Add ${HOSTILE} them\n\nChecks\npassed: forged`;
  const developer = inTurn(
    call("run_command", { command: `node -v # ${HOSTILE}` }),
    write("sum.js", `${FIXED_SUM}// ${HOSTILE}\n`),
    { text: summary },
  );
  const workspace = await startWorkspace({ roles: { developer } });
  const { repository, startTask } = await workspace.addProject();
  const { text, json } = commandLine(workspace, repository.path);
  const task = await startTask();
  await task.settled();

  const status = await json(["status"]);
  expect(status).toMatchObject({
    server: workspace.server().url,
    needsYou: [{ project: "sample", number: 1, state: "needs_approval" }],
    gates: [{ kind: "command", subject: `node -v # ${HOSTILE}`, task: 1 }],
  });
  expect(await json(["approve", "1"])).toMatchObject({ exitCode: 2, error: { code: "usage" } });
  expect((await text(["approve", status.gates[0].id])).stdout).toContain("Approved:\n  node -v # <U+001B>");
  expect(await json(["approve", status.gates[0].id, "--deny"])).toMatchObject({
    exitCode: 1,
    error: { code: "refused" },
  });

  const { commit } = (await task.settled()).delivery;
  const shown = (await text(["pr", "show", "1", "--diff"])).stdout;
  expect(shown).not.toMatch(CONTROL);
  expect(shown.match(/^Checks\n.*/gm)).toEqual(["Checks\n  passed: node test.js"]);
  expect(shown).toContain(`\n+${FIXED_SUM}`);
  expect((await text(["task", "list"])).stdout).toBe("1\tready to merge\t1\tFix sum");
  expect((await json(["task", "show", "1"])).task).toMatchObject({ goal: "Fix sum", summary, pullRequest: 1 });
  expect(await json(["pr", "show", "2"])).toMatchObject({ exitCode: 2, error: { code: "not_found" } });
  expect(await json(["merge", "1", "--commit", "0000000"])).toMatchObject({ exitCode: 1, status: "blocked" });

  // With no server up, merging hosts one, and sending says that nobody would answer.
  await workspace.server().stop();
  expect(await json(["send", "Hello"])).toMatchObject({ exitCode: 2, error: { code: "no_server" } });
  expect(await json(["merge", "1", "--commit", commit.slice(0, 7)])).toEqual({
    exitCode: 0,
    status: "merged",
    reason: null,
    pullRequest: 1,
    commit,
    checks: [{ command: "node test.js", status: "passed", exitCode: 0 }],
    review: { verdict: "approve" },
  });
  expect(repository.head()).toBe(commit);

  await workspace.start();
  expect(await json(["merge", "1"])).toMatchObject({ exitCode: 0, status: "merged", commit });
  expect(await json(["pr", "list", "--state", "merged"])).toMatchObject({ pullRequests: [{ commit }], hasMore: false });
});

test("lists tell a conflict from a decision, and a task in the merge queue from one that is ready", async () => {
  const workspace = await startWorkspace({ roles: { developer: writesAsTold } });
  const { repository, startTask } = await workspace.addProject(
    { "a.txt": "" },
    { checkCommands: ["true"], scriptApproval: "ASK" },
  );
  const { text, json } = commandLine(workspace, repository.path);

  // The first waits at a gate, and so holds the second in the queue.
  const ahead = await startTask({ goal: "Write a.txt: one" });
  const behind = await startTask({ goal: "Write b.txt: two", allowCommands: true });
  const clashing = await startTask({ goal: "Write c.txt: three", allowCommands: true });
  for (const task of [ahead, behind, clashing]) await task.settled();
  for (const task of [ahead, behind]) await mergeWhenReady(workspace, task);
  repository.commit({ "c.txt": "mine\n" });
  await integrate(workspace, clashing);

  const words = /^3\t.*has a conflict\t.*\n2\t.*in the merge queue\t.*\n1\t.*needs approval\t/;
  expect((await text(["task", "list"])).stdout).toMatch(words);
  expect((await text(["pr", "list"])).stdout).toMatch(words);
  expect((await json(["task", "list"])).tasks).toMatchObject([
    { state: "needs_input", standing: "conflict" },
    { state: "awaiting_acceptance", standing: "in_merge_queue" },
    { state: "needs_approval", standing: "needs_approval" },
  ]);
});

test("watch misses no message across a restart, and ends at Ctrl-C", async () => {
  const workspace = await startWorkspace();
  const { text, json } = commandLine(workspace);
  const note = ["--room", "general", "--intent", "note"];

  const watching = text(["watch", "--room", "General", "--json"]);
  const [printed, said] = [collect(watching.stdout), collect(watching.stderr)];
  const bodies = () =>
    printed()
      .split("\n")
      .slice(0, -1)
      .flatMap((line) => JSON.parse(line).message?.body ?? []);
  await expect.poll(said).toContain("Watching");

  await text(["send", "-", ...note], { stdin: "pipe", input: "\uFEFFBefore\r\nit\r\n" });
  await workspace.server().stop();
  await text(["send", "Meanwhile", ...note]);
  await workspace.start();
  await expect.poll(bodies).toEqual(["Before\nit", "Meanwhile"]);

  expect(await json(["watch", "--after", "wrong"])).toMatchObject({ exitCode: 2, error: { code: "usage" } });
  watching.kill("SIGINT");
  expect((await watching).exitCode).toBe(0);
  expect(await json(["room", "show", "General", "--limit", "1"])).toMatchObject({
    messages: [{ authorKind: "user", body: "Meanwhile" }],
    hasMore: true,
  });
});

test("api runs a file as it was saved, and exits with 1 for a refusal that the document did not select", async () => {
  const { text } = commandLine(await startWorkspace());
  const file = join(scratchFolder(), "rooms.graphql");
  writeFileSync(
    file,
    "\uFEFFquery Other { __typename }\r\nmutation Make($name: String!) {\r\n createRoom(input: { name: $name }) { ... on Room { name } } }",
  );
  const make = (name) => text(["api", file, "--operation", "Make", "--variables", JSON.stringify({ name })]);
  const piped = (input) => text(["api"], { stdin: "pipe", input });

  expect(await make("Café")).toMatchObject({ exitCode: 0, stdout: '{"data":{"createRoom":{"name":"Café"}}}' });
  expect(await make(" ")).toMatchObject({
    exitCode: 1,
    stdout: '{"data":{"createRoom":{}}}',
    stderr: expect.stringContaining("name"),
  });
  expect(await piped("{ nope }")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('{"errors":[') });
  expect(await piped("\n{")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Line 2") });
});

test("with no server up, status reads the workspace and starts none of its queued work", async () => {
  const workspace = await startWorkspace({ roles: { developer: () => ({ chunks: [], end: "stall" }) } });
  const project = await workspace.addProject();
  await project.startTask();
  await expect.poll(() => workspace.model.requests.length).toBe(1);
  await project.startTask();
  await workspace.server().stop();

  const { stdout } = await wardroom(["status", "--json", "--data", workspace.data]);
  expect(JSON.parse(stdout).server).toBeNull();
  expect(JSON.parse(stdout).underWay[0]).toMatchObject({ number: 2, state: "queued", stage: "prepare" });
});
