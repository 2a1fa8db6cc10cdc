import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "vitest";
import { nodes } from "../support/client.ts";
import { heldCommand } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { scriptedTeam } from "../support/workspace.ts";
import { doomedServer, trippedIn } from "./doomed-server.ts";

/** The one point that a command trips: it kills its server, and lives on. */
export const OUTLIVED = "develop: under a running command";

const TASK = `query ($id: ID!) {
  task(id: $id) {
    state reason reasonCode worktreePath cleanup { state }
    request { outcome needsUser running }
    pullRequest {
      id state queueEntry { state reason } version { number commit }
      delivery { commit checks { edges { node { status } } } review { verdict } }
    }
  }
  unsettledRuns { edges { node { id recovery { state } } } }
}`;

const SAID = "query ($id: ID!) { room(id: $id) { messages { edges { node { id body status } } } } }";

const isStuck = ({ state, pullRequest }) =>
  ["FAILED", "NEEDS_INPUT", "RECOVERY_REQUIRED"].includes(state) ||
  ["PAUSED", "TAKEN_OUT"].includes(pullRequest?.queueEntry?.state);

/** Unlike `expect.poll`, this lets a failed look fail the test. */
async function until(look, isThere) {
  for (;;) {
    const seen = await look();
    if (isThere(seen)) return seen;

    await delay(50);
  }
}

/** One workspace, from its first start through a discussion and a task on a moving target to cleanup, whatever kills it. */
export async function journey({ armed, record }) {
  const data = join(scratchFolder(), "data");
  const effects = join(scratchFolder(), "effects");
  writeFileSync(effects, "");
  const orphan = heldCommand();
  let commands = 0;

  function nextCommand() {
    const effect = `echo ${++commands} >> ${effects}`;
    const kill = `if ! grep -q '${OUTLIVED}' ${record}; then echo '${OUTLIVED}' >> ${record}; kill -9 ${server.pid()}; ${orphan.command}; fi`;

    return new RegExp(armed()).test(OUTLIVED) ? `${effect}; ${kill}` : effect;
  }

  const model = await scriptedTeam({
    speaker: () => ({ text: "It subtracts." }),
    developer: (asked) => inTurn(call("run_command", { command: nextCommand() }), write("sum.js", FIXED_SUM))(asked),
  });
  const repository = createRepository(sumProject);
  repository.write({ "notes.txt": "mine" });

  const acknowledged = [];
  const server = doomedServer(data, {
    env: model.env,
    armed,
    record,
    async afterRestart(api) {
      const found = await api.query("query ($ids: [ID!]!) { nodes(ids: $ids) { id } }", { ids: acknowledged });
      expect(
        found.nodes.map((node) => node?.id),
        where(),
      ).toEqual(acknowledged);
    },
  });

  const where = () => `after ${trippedIn(record).at(-1)}`;

  async function order(name, input, selection?) {
    const result = await server.attempt(name, input, selection);
    expect(result.message, `${name} ${where()}`).toBeUndefined();
    if (result.id) acknowledged.push(result.id);

    return result;
  }

  /** Does as the task asks, like a patient user, until `isDone`. Any other way of being stuck is a failure. */
  async function tend(id, isDone) {
    for (;;) {
      const view = await until(
        () => server.query(TASK, { id }),
        ({ task }) => isDone(task) || isStuck(task),
      );
      const { task } = view;
      if (isDone(task)) return task;

      if (task.state === "RECOVERY_REQUIRED") {
        await server.attempt("reattachRun", { id: nodes(view.unsettledRuns)[0].id });
        orphan.release();
      } else {
        expect(task, `${where()}: ${task.reason ?? task.pullRequest?.queueEntry?.reason}`).toMatchObject({
          reasonCode: "INTERRUPTED",
        });
        await server.attempt("retryTask", { id });
      }
    }
  }

  const settings = { setupCommand: "true", checkCommands: ["node test.js"], scriptApproval: "ALWAYS" };
  const project = await order(
    "addProject",
    { path: repository.path, ...settings },
    "... on Project { id homeRoom { id name } }",
  );
  const roomId = project.homeRoom.id;
  const said = async () => nodes((await server.query(SAID, { id: roomId })).room.messages);

  await order("sendMessage", { roomId, body: "What is wrong with sum?", intent: "DISCUSS" });
  await until(
    () => server.query("{ workspace { runningCount } }"),
    ({ workspace }) => workspace.runningCount === 0,
  );

  const { id } = await order("startTask", { projectId: project.id, goal: "Fix sum", allowCommands: true });
  const { pullRequest } = await tend(id, ({ state }) => state === "AWAITING_ACCEPTANCE");

  writeFileSync(join(repository.path, "README.md"), "# Sum, moved on\n");
  repository.git("commit", "--quiet", "--all", "--message", "Move on");
  const moved = repository.head();

  await server.upgrade();
  await order("mergeWhenReady", { id: pullRequest.id, commit: pullRequest.delivery.commit });
  const landed = await tend(id, ({ state }) => state === "COMPLETED");

  const { cleanupPreview } = await server.query(`{ cleanupPreview(taskId: "${id}") { token } }`);
  await order("cleanUp", { taskId: id, token: cleanupPreview.token }, "");
  const ended = await tend(id, ({ cleanup }) => cleanup?.state !== "REMOVING");

  const { version, delivery } = ended.pullRequest;
  expect(ended).toMatchObject({
    cleanup: { state: "REMOVED" },
    request: { outcome: "COMPLETED", needsUser: false, running: false },
  });
  expect(existsSync(landed.worktreePath)).toBe(false);

  // Exactly the commit that passed the gate landed, once.
  expect(version).toEqual({ number: 1, commit: delivery.commit });
  expect(repository.git("rev-list", `${moved}..main`)).toBe(delivery.commit);
  expect([nodes(delivery.checks).at(-1).status, delivery.review.verdict]).toEqual(["PASSED", "APPROVE"]);
  expect(repository.git("notes", "--ref=wardroom", "show", "main")).toContain(delivery.commit);

  const { room } = await server.query(`{ room(id: "${roomId}") { name } }`);
  expect(room.name).toBe(`${project.homeRoom.name}, upgraded`);
  expect(readdirSync(join(data, "backups"))).toEqual([expect.stringMatching(/^schema-\d+\.db$/)]);

  const messages = await said();
  expect(messages.filter(({ body }) => body === "It subtracts.")).toMatchObject([{ status: "PUBLISHED" }]);
  expect(messages.filter(({ body }) => body === "Fix sum" || body.includes("landed on main"))).toHaveLength(2);
  expect(messages.filter(({ status }) => status === "STREAMING")).toEqual([]);

  const ran = readFileSync(effects, "utf8").split("\n").filter(Boolean);
  expect(ran).not.toEqual([]);
  expect(ran).toEqual([...new Set(ran)]);

  expect([repository.read("sum.js"), repository.read("notes.txt")]).toEqual([FIXED_SUM, "mine"]);
  expect(repository.git("status", "--porcelain")).toBe("?? notes.txt");
  expect(repository.git("branch", "--format=%(refname)")).toBe("refs/heads/main");
  repository.git("fsck", "--no-dangling");

  expect(
    await server.query("{ unsettledRuns { edges { cursor } } workspace { attentionCount runningCount } }"),
  ).toEqual({
    unsettledRuns: { edges: [] },
    workspace: { attentionCount: 0, runningCount: 0 },
  });
  await server.stop();
}
