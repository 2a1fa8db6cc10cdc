import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { buildSchema, parse, validate } from "graphql";
import { expect, onTestFinished, test } from "vitest";
import { apiClient, nodes } from "../support/client.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { serveInChild, steadyPort } from "../support/servers.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { withToken } from "./support.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manual = readFileSync(`${root}/docs/api.md`, "utf8");
const blocksIn = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

/** Runs a script as its reader would. `printed` grows as it runs. */
function runScript(caller, args, input = "") {
  const { url, token } = caller.server();
  const env = { WARDROOM_URL: url, WARDROOM_TOKEN: token };
  const child = execa(process.execPath, ["--experimental-websocket", ...args], {
    cwd: root,
    env,
    input,
    reject: false,
  });
  onTestFinished(() => void child.kill());

  const script = { printed: "", ended: child.then((result) => result) };
  child.stdout.on("data", (chunk) => {
    script.printed += chunk;
  });

  return script;
}

const messageToMerge = (caller, { roomId }) =>
  runScript(caller, ["docs/examples/message-to-merge.mjs", roomId, "Fix sum"]);

test("the manual's operations are valid", () => {
  const schema = buildSchema(readFileSync(`${root}/schema/schema.graphql`, "utf8"));

  expect(blocksIn("graphql").map((operation) => validate(schema, parse(operation)))).toEqual([[], [], []]);
});

test("a script takes a task from message to merge, and misses no event of a time when it could not connect", async () => {
  const developer = inTurn(call("run_command", { command: "node --version" }), write("sum.js", FIXED_SUM));
  const workspace = await startBuiltWorkspace({ roles: { developer }, port: await steadyPort() });
  const project = await workspace.addProject();
  const caller = await withToken(workspace, ["READ", "WRITE", "APPROVE"], "Lander");
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;

  const script = messageToMerge(caller, project);
  await expect.poll(() => script.printed).toContain("task.needsApproval");
  const [{ id, gates }] = nodes(
    (await workspace.query("{ tasks { edges { node { id gates { edges { node { id } } } } } } }")).tasks,
  );
  await workspace.server().stop("SIGKILL");

  // The work goes on at a port that the script does not know.
  const server = await serveInChild(workspace.data, { env: workspace.model.env });
  const elsewhere = apiClient(() => server);
  await elsewhere.mutate("answerGate", { id: nodes(gates)[0].id, approve: true });
  await expect
    .poll(async () => (await elsewhere.query(`{ task(id: "${id}") { state } }`)).task.state)
    .toBe("AWAITING_ACCEPTANCE");
  await server.stop();
  await workspace.start();

  const { exitCode, stdout, stderr } = await script.ended;
  const { events, task } = await workspace.query(`{
    events(first: 200, after: "${after}", roomId: "${project.roomId}") { edges { node { cursor kind } } }
    task(id: "${id}") { pullRequest { version { commit receipt { mergedBy } } } }
  }`);
  const logged = nodes(events).map(({ cursor, kind }) => `${cursor} ${kind}`);

  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: expect.stringContaining("Merged as v1.") });
  expect(stdout.split("\n")).toEqual(
    logged.slice(0, logged.findIndex((line) => line.endsWith("awaitingAcceptance")) + 1),
  );
  expect(task.pullRequest.version).toEqual({
    commit: project.repository.head(),
    receipt: { mergedBy: "the user, via the token “Lander”" },
  });
});

test("without the approve scope the script is refused the merge, and the manual's integration comments", async () => {
  const workspace = await startBuiltWorkspace();
  const project = await workspace.addProject();
  const base = project.repository.head();
  const caller = await withToken(workspace, ["READ", "WRITE"]);
  const integration = runScript(caller, ["--input-type=module"], blocksIn("js")[0]);
  await expect.poll(() => integration.printed).toContain("Watching");

  const { exitCode, stderr } = await messageToMerge(caller, project).ended;
  expect(stderr).toContain("ForbiddenError: mergePullRequest needs the approve scope");
  expect(exitCode).toBe(1);

  await expect.poll(() => integration.printed).toContain("#1: commented");
  const { tasks } = await workspace.query(`{ tasks { edges { node { pullRequest {
    id delivery { commit } comments { edges { node { body viaToken { name } } } }
  } } } } }`);
  const { id, delivery, comments } = nodes(tasks)[0].pullRequest;
  expect(nodes(comments)).toEqual([{ body: `Ready at ${delivery.commit}.`, viaToken: { name: "CI" } }]);

  const writeOnly = await withToken(workspace, ["WRITE"]);
  const merge = { id, commit: delivery.commit, expectedTargetCommit: base, accept: true };
  expect((await writeOnly.attempt("mergePullRequest", merge)).__typename).toBe("ForbiddenError");
  expect(project.repository.head()).toBe(base);
});
