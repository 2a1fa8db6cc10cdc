import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { processTable } from "../../server/agents/runner/process-table.ts";
import { setVariables } from "../support/environment.ts";
import { isListed, isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { SANDBOX, sandboxTest } from "../support/sandbox.ts";
import { startWorkspace } from "../support/workspace.ts";

const run = (command, options = {}) => call("run_command", { command, ...options });

/** Has the developer make each named call, and gives what came of each. */
async function attempt(workspace, project, calls) {
  workspace.model.roles.developer = inTurn(...Object.values(calls), write("sum.js", FIXED_SUM));
  const view = await (await project.startTask()).settled();
  const tools = view.activities.filter(({ kind }) => kind === "TOOL");

  return { view, results: Object.fromEntries(Object.keys(calls).map((name, index) => [name, tools[index]])) };
}

sandboxTest("neither commands nor file tools get out of the worktree, and nothing asks for approval", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, ".ssh"));
  writeFileSync(join(home, ".ssh", "id_test"), "secret-ssh");
  writeFileSync(join(home, ".npmrc"), "\uFEFFregistry=http://npm.test/\r\n//npm.test/:_authToken=secret-npm\r\n");
  writeFileSync(join(home, "notes.txt"), "readable");
  setVariables({ HOME: home });

  const workspace = await startWorkspace({ env: SANDBOX });
  const { url, token, services } = workspace.server();
  const project = await workspace.addProject(sumProject, { scriptApproval: "ASK" });
  const refs = project.repository.git("for-each-ref", "refs/heads", "refs/tags");
  const { folders } = services;
  const outside = join(project.repository.path, "planted.txt");
  writeFileSync(folders.keys, '{ "1": "secret-key" }');
  expect([folders.token, folders.database].filter(existsSync)).toHaveLength(2);

  const refused = {
    write: run(`echo x > ${outside}`),
    token: run(`cat ${folders.token}`),
    keys: run(`cat ${folders.keys}`),
    database: run(`head -c 16 ${folders.database}`),
    ssh: run("cat ~/.ssh/id_test"),
    npmrc: run("grep _authToken ~/.npmrc $npm_config_userconfig"),
    server: run(`node -e 'fetch("${url}/health").then(console.log)'`),
    serverByProxy: run(
      `node -e 'const { port, username, password } = new URL(process.env.HTTP_PROXY);
        const headers = { "proxy-authorization": "Basic " + btoa(decodeURIComponent(username) + ":" + password) };
        http.get({ host: "127.0.0.1", port, path: "${url}/health", headers }, ({ statusCode }) => {
          console.log(statusCode);
          process.exit(statusCode === 200 ? 0 : 1);
        })'`,
    ),
    branch: run("git branch planted"),
    moveRef: run("git update-ref -d refs/heads/main"),
    gitFile: run("echo x > .git"),
    fileWrite: write(outside, "x"),
    fileToken: call("read_file", { path: folders.token }),
    fileKeys: call("read_file", { path: "../../../keys.json" }),
  };
  const allowed = {
    // The folders above the worktree are stand-ins that go when the command ends.
    sibling: run("echo x > ../planted.txt; true"),
    git: run("echo more >> README.md; git status --short; git diff --stat; git log --oneline | wc -l"),
    scratch: run('echo kept > "$TMPDIR/note"; cat ~/notes.txt; grep registry $npm_config_userconfig'),
    scratchAgain: run("cat \"$TMPDIR/note\"; echo 'it'\\''s !ok'"),
  };
  const { view, results } = await attempt(workspace, project, { ...refused, ...allowed });

  for (const name of Object.keys(refused)) expect(results[name], name).toMatchObject({ status: "FAILED" });
  for (const name of Object.keys(allowed)) expect(results[name], name).toMatchObject({ status: "SUCCEEDED" });
  expect(results.server.output).toContain("ECONNREFUSED");
  expect(results.serverByProxy.output).toContain("403");
  expect(results.git.output).toMatch(/M README.md.*1 insertion.*\n *1\n/s);
  expect(results.scratch.output).toContain("readableregistry=http://npm.test/");
  expect(results.scratchAgain.output).toContain("kept\nit's !ok");
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`${token}|secret-|SQLite`));

  expect([outside, join(view.worktreePath, "..", "planted.txt")].filter(existsSync)).toEqual([]);
  expect(project.repository.git("for-each-ref", "refs/heads", "refs/tags")).toBe(refs);
  expect(view.state).toBe("AWAITING_ACCEPTANCE");
  expect(project.repository.git("diff", "--name-only", "main", view.delivery.commit)).toBe("README.md\nsum.js");
});

sandboxTest("npm ci and npm test pass inside, with a local dependency and a test server", async () => {
  const manifest = { name: "app", scripts: { test: "node test.js" }, dependencies: { adder: "file:adder" } };
  const packages = {
    "": { name: "app", dependencies: manifest.dependencies },
    adder: { version: "1.0.0" },
    "node_modules/adder": { resolved: "adder", link: true },
  };
  const workspace = await startWorkspace({
    env: SANDBOX,
    roles: { developer: inTurn(write("adder/index.js", FIXED_SUM), run("npm ci && npm test")) },
  });

  const { view } = await workspace.settledTask(
    {
      ".gitignore": "node_modules\n",
      "package.json": JSON.stringify(manifest),
      "package-lock.json": JSON.stringify({ name: "app", lockfileVersion: 3, packages }),
      "adder/package.json": '{ "name": "adder", "version": "1.0.0" }',
      "adder/index.js": sumProject["sum.js"],
      "test.js": `const server = require("http").createServer((_, reply) => reply.end(String(require("adder").sum(1, 2))));
        server.listen(0, "127.0.0.1", async () => {
          const reply = await fetch("http://127.0.0.1:" + server.address().port);
          console.log("served", await reply.text(), "sandboxed", process.env.SANDBOX_RUNTIME);
          process.exit(0);
        });`,
    },
    { setupCommand: "npm ci", checkCommands: ["npm test"], scriptApproval: "ASK" },
  );

  expect(view.activities[1]).toMatchObject({ status: "SUCCEEDED", output: expect.stringContaining("served 3") });
  expect(view.delivery).toMatchObject({ setup: { status: "PASSED" }, checks: [{ status: "PASSED" }] });
  expect(view.delivery.checks[0].run.log.text).toContain("served 3 sandboxed 1");
});

sandboxTest("Cancel ends a sandboxed command's whole tree, even what ignores the request", async () => {
  const marker = `lingering-${process.pid}`;
  const lingering = `node -e 'process.on("SIGTERM", () => {}); setInterval(() => fs.writeFileSync("up", ""), 20)' ${marker}`;
  const workspace = await startWorkspace({ env: SANDBOX, roles: { developer: inTurn(run(`${lingering} & wait`)) } });
  const task = await (await workspace.addProject()).startTask();

  await expect.poll(async () => existsSync(join((await task.view()).worktreePath ?? "", "up"))).toBe(true);
  expect(isListed(marker)).toBe(true);
  await workspace.mutate("cancelTask", { id: task.id });

  expect((await task.settled()).state).toBe("CANCELLED");
  expect(isListed(marker)).toBe(false);
});

sandboxTest("the sandbox's own processes end with a server that is killed", async ({ skip }) => {
  skip(process.platform !== "linux", "Only Linux needs any");
  const workspace = await startWorkspace({ env: SANDBOX, child: true });
  await workspace.query("{ workspace { sandbox { active } } }");

  const all = await processTable.all();
  const below = (parent) => all.flatMap(({ pid, parentId }) => (parentId === parent ? [pid, ...below(pid)] : []));
  const started = below(workspace.server().pid);
  expect(started).not.toEqual([]);

  await workspace.server().stop("SIGKILL");

  await expect.poll(() => started.filter(isRunning)).toEqual([]);
});
