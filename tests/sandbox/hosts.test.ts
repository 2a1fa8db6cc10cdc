import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { writeScript } from "../git-engine/samples.ts";
import { setVariables } from "../support/environment.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { SANDBOX, sandboxTest } from "../support/sandbox.ts";
import { startWorkspace } from "../support/workspace.ts";

/** Git honours the proxy variables, and is on every machine that runs these tests. */
const fetching = (host) => `git ls-remote http://${host}/repo`;
const hostsOf = async (workspace) => (await workspace.query("{ workspace { allowedHosts } }")).workspace.allowedHosts;

/** Stands in for the network: the sandbox hands whatever it lets out to this proxy, so no name is ever looked up. */
async function mockNetwork() {
  const reached = new Set();
  const server = createServer((request, reply) => {
    reached.add(new URL(request.url).hostname);
    reply.end(request.url.endsWith("/HEAD") ? "ref: refs/heads/main\n" : `${"a".repeat(40)}\trefs/heads/main\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  onTestFinished(() => void server.close());
  setVariables({ HTTP_PROXY: `http://127.0.0.1:${server.address().port}`, NO_PROXY: "" });

  return reached;
}

/** On Linux a command reaches the proxy through socat. As on a busy machine, each is late, and the first too late. */
function delayRelays() {
  const folder = scratchFolder();

  writeScript(
    join(folder, "socat"),
    `case $1 in
      UNIX-LISTEN*) mkdir "$0.started" 2>/dev/null && sleep 5;;
      TCP-LISTEN*) sleep 0.3;;
    esac
    exec "${which.sync("socat", { nothrow: true })}" "$@"`,
  );
  setVariables({ PATH: `${folder}:${process.env.PATH}` });
}

sandboxTest("a blocked host raises a gate that survives a restart, and only an allowed one is reached", async () => {
  const reached = await mockNetwork();
  delayRelays();
  const commands = [
    `echo once >> ran.txt; ${fetching("packages.test")}`,
    fetching("packages.test"),
    fetching("tracker.test"),
    `${fetching("tracker.test")} # again`,
  ];
  const workspace = await startWorkspace({
    env: SANDBOX,
    roles: {
      developer: inTurn(...commands.map((command) => call("run_command", { command })), write("sum.js", FIXED_SUM)),
    },
  });
  const { task, view } = await workspace.settledTask();
  expect(view).toMatchObject({ state: "NEEDS_APPROVAL", gates: [{ kind: "HOST", subject: "packages.test" }] });
  expect([...reached]).toEqual([]);

  await workspace.server().stop();
  await workspace.start();
  await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });

  const { gates } = await task.settled();
  expect(gates).toMatchObject([{ subject: "tracker.test" }]);
  await workspace.mutate("answerGate", { id: gates[0].id, approve: false, answer: "No tracking." });

  const { state, activities } = await task.settled();
  expect(state).toBe("AWAITING_ACCEPTANCE");
  expect(activities.slice(0, 4)).toMatchObject([
    { status: "FAILED", output: expect.stringMatching(/403.*Exit code 128.*now allowed/s) },
    { status: "SUCCEEDED", output: expect.stringContaining("refs/heads/main") },
    { status: "FAILED", output: expect.stringContaining("No tracking.") },
    { status: "FAILED" },
  ]);
  expect(readFileSync(join(view.worktreePath, "ran.txt"), "utf8")).toBe("once\n");
  expect([...reached]).toEqual(["packages.test"]);
  expect(await hostsOf(workspace)).toEqual(["packages.test"]);
});

sandboxTest(
  "set-up that fails on a blocked host runs again in each task once it is allowed, and a refused check fails",
  async () => {
    const reached = await mockNetwork();
    const workspace = await startWorkspace({ env: SANDBOX });
    const { project, task, view } = await workspace.settledTask(sumProject, {
      setupCommand: `${fetching("eu.mirror.test")} && ${fetching("packages.test")}`,
      checkCommands: [fetching("tracker.test")],
      allowHosts: ["*.mirror.test"],
    });
    expect(view.gates).toMatchObject([{ kind: "HOST", subject: "packages.test" }]);
    const second = await project.startTask();
    await second.settled();
    await workspace.mutate("answerGate", { id: view.gates[0].id, approve: true });
    expect((await second.settled()).gates).toMatchObject([{ subject: "tracker.test" }]);

    const { gates } = await task.settled();
    expect(gates).toMatchObject([{ subject: "tracker.test" }]);
    await workspace.mutate("answerGate", { id: gates[0].id, approve: false });

    await expect.poll(async () => (await task.view()).delivery.checks).toMatchObject([{ status: "FAILED" }]);
    expect((await task.view()).delivery.setup).toEqual({ status: "PASSED" });
    expect([...reached]).toEqual(["eu.mirror.test", "packages.test"]);
  },
);

test("package hosts are suggested, and only names of other machines can be allowed", async () => {
  const workspace = await startWorkspace();
  const { path } = createRepository({ "package.json": "{}", "Cargo.toml": "" });
  const suggested = async () =>
    (await workspace.mutate("inspectRepository", { path }, "... on RepositoryInspection { hosts }")).hosts;
  expect(await suggested()).toEqual(["registry.npmjs.org", "index.crates.io", "static.crates.io"]);

  await workspace.mutate("allowHosts", { hosts: ["*.crates.io", " https://Packages.Test/simple/ ", "packages.test."] });
  expect(await suggested()).toEqual(["registry.npmjs.org"]);

  const own = ["localhost", "a.localhost", "127.0.0.1", "[::1]", "0x7f.1", "2130706433", workspace.server().url];
  for (const host of [...own, "*", "*.test", "a.test:80", "a b", ""]) {
    expect(await workspace.attempt("allowHosts", { hosts: ["fine.test", host] }), host).toMatchObject({
      __typename: "InvalidInputError",
    });
  }

  await workspace.mutate("disallowHost", { host: "*.crates.io" });
  expect(await hostsOf(workspace)).toEqual(["packages.test"]);
});

test("where the sandbox's programs are missing, the workspace says so and how to get them", async () => {
  const workspace = await startWorkspace({ child: true, env: { ...SANDBOX, PATH: createRepository().path } });
  const { sandbox } = (await workspace.query("{ workspace { sandbox { active problem remedy } } }")).workspace;

  expect(sandbox).toMatchObject({
    active: false,
    problem: expect.stringContaining("The sandbox could not start: "),
    remedy: expect.stringContaining(process.platform === "linux" ? "Install bubblewrap" : "sandbox-exec"),
  });
});
