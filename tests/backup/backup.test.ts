import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../server/store/store.ts";
import { upload } from "../requests/scenes.ts";
import { apiClient, nodes } from "../support/client.ts";
import { FIXED_SUM } from "../support/replies.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { serveInProcess, wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

function valueIn(path, query) {
  const native = new Database(path);
  const [[value]] = native.prepare(query).raw().all();
  native.close();

  return value;
}

test("a backup taken while serving opens in another folder, with its own repository and unfinished work", async () => {
  const workspace = await startWorkspace();
  const { id: projectId } = await workspace.mutate("createProject", { name: "Own", address: "own" });
  const task = workspace.task((await workspace.mutate("startTask", { projectId, goal: "Fix sum" })).id);
  const { worktreePath, pullRequest, delivery } = await task.settled();
  const { secret } = await workspace.mutate(
    "createToken",
    { name: "Old", scopes: ["READ"] },
    "... on CreatedToken { secret }",
  );

  openRepository(worktreePath).write({ "notes/café.md": "Unsaved\r\n", ".gitignore": ".env\n", ".env": "KEY=1\n" });
  rmSync(join(worktreePath, "README.md"));
  symlinkSync("sum.js", join(worktreePath, "link"));
  await upload(workspace, "plan.txt", "A plan");

  const [backup, data] = [join(scratchFolder(), "backup"), join(scratchFolder(), "it's new")];
  const made = await wardroom(["backup", "--data", workspace.data, "--out", backup, "--json"]);
  expect(JSON.parse(made.stdout)).toEqual({ folder: backup, warnings: [] });
  expect(readdirSync(backup).sort()).toEqual([
    "attachments",
    "backup.db",
    "backup.json",
    "logs",
    "projects",
    "skills",
    "worktrees",
  ]);
  expect(await wardroom(["restore", backup, "--data", workspace.data])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is not empty"),
  });

  const restored = await wardroom(["restore", backup, "--data", data, "--json"]);
  expect(JSON.parse(restored.stdout)).toEqual({ folder: data, warnings: [] });

  const server = await serveInProcess(data);
  onTestFinished(() => server.stop());
  const api = apiClient(() => server);
  const { tasks } = await api.query("{ tasks { edges { node { worktreePath project { path } } } } }");
  expect(nodes(tasks)).toEqual([
    { worktreePath: join(data, "worktrees/own/task-1"), project: { path: join(data, "projects/own") } },
  ]);

  const worktree = openRepository(nodes(tasks)[0].worktreePath);
  expect(worktree.git("status", "--porcelain")).toBe(openRepository(worktreePath).git("status", "--porcelain"));
  expect([worktree.read("notes/café.md"), readlinkSync(join(worktree.path, "link"))]).toEqual([
    "Unsaved\r\n",
    "sum.js",
  ]);
  expect(existsSync(join(worktree.path, ".env"))).toBe(false);

  const attachment = (token) =>
    fetch(`${server.url}/downloads/attachments/1`, { headers: { authorization: `Bearer ${token}` } });
  expect(await (await attachment(server.token)).text()).toBe("A plan");
  expect((await attachment(secret)).status).toBe(401);

  const merge = { id: pullRequest.id, commit: delivery.commit, expectedTargetCommit: delivery.baseCommit };
  await api.mutate("mergePullRequest", { ...merge, accept: true, allowUnverified: true });
  expect(openRepository(join(data, "projects/own")).read("sum.js")).toBe(FIXED_SUM);
  expect(openRepository(join(workspace.data, "projects/own")).head()).toBe(delivery.baseCommit);

  writeFileSync(join(backup, "backup.db"), "Not a database");
  const elsewhere = join(scratchFolder(), "data");
  expect((await wardroom(["restore", backup, "--data", elsewhere])).stderr).toContain("database is damaged");
  expect(existsSync(elsewhere)).toBe(false);
});

test("a migration waits for the old server and keeps a copy, and the old release then leaves the database alone", async () => {
  const data = scratchFolder();
  const path = join(data, "wardroom.db");
  const next = join(scratchFolder(), "migrations");
  const open = (migrationsFolder) => openStore({ path, migrationsFolder, reactions: [] });

  cpSync("migrations", next, { recursive: true });
  const journal = JSON.parse(readFileSync(join(next, "meta/_journal.json"), "utf8"));
  const schema = journal.entries.length;
  journal.entries.push({ ...journal.entries.at(-1), tag: "next" });
  writeFileSync(join(next, "meta/_journal.json"), JSON.stringify(journal));
  writeFileSync(join(next, "next.sql"), "UPDATE lease SET workspace_key = 'migrated'");

  const old = open("migrations");
  expect(() => open(next)).toThrow("has this workspace open");
  old.close();
  expect(existsSync(join(data, "backups"))).toBe(false);

  writeFileSync(join(data, "backups"), "In the way");
  expect(() => open(next)).toThrow("could not first be copied");
  expect(valueIn(path, "PRAGMA user_version")).toBe(schema);

  rmSync(join(data, "backups"));
  open(next).close();
  expect(valueIn(path, "SELECT workspace_key FROM lease")).toBe("migrated");
  expect(valueIn(join(data, `backups/schema-${schema}.db`), "SELECT workspace_key FROM lease")).toBe(
    old.lease.workspaceKey,
  );

  valueIn(path, "PRAGMA wal_checkpoint(TRUNCATE)");
  const contents = () => [path, `${path}-wal`].map((file) => (existsSync(file) ? readFileSync(file, "base64") : ""));
  const before = contents();
  expect(() => open("migrations")).toThrow("saved by a newer Wardroom");
  expect(contents()).toEqual(before);
});
