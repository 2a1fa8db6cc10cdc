import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect } from "vitest";
import { databaseIn } from "../../server/folders.ts";
import { said } from "../requests/scenes.ts";
import { apiClient } from "../support/client.ts";
import { heldCommand } from "../support/processes.ts";
import { BROKEN_SUM, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { scriptedTeam, taskHandle } from "../support/workspace.ts";
import { diskTest, smallDisks } from "./small-disks.ts";

const LARGE = "A line of a large file.\n".repeat(20_000);
/** Until its write-ahead log is shrunk, a database still has room in there. */
const SHRINK = `new (require(${JSON.stringify(createRequire(import.meta.url).resolve("libsql"))}))(process.argv[1], { timeout: 60000 }).exec("pragma wal_checkpoint(truncate)")`;
const SPARE_BYTES = 64 * 1024;

diskTest("each disk that fills is named, nothing is lost, and work goes on once there is room", async () => {
  const [data, home] = [scratchFolder(), scratchFolder()];
  const [logs, attachments, worktrees] = ["logs", "attachments", "worktrees"].map((name) => join(data, name));
  // A checkout that is removed would make room for the database, so those have a disk of their own.
  const disks = await smallDisks([data, join(data, "checkouts"), logs, attachments, worktrees, home]);
  const path = join(home, "sample");
  const git = (...args) => disks.run("git", "-C", path, ...args);
  cpSync(createRepository(sumProject).path, disks.reach(path), { recursive: true });

  const model = await scriptedTeam({ developer: inTurn(write("sum.js", FIXED_SUM), write("tall.txt", LARGE)) });
  let server = await disks.serve(data, model.env);
  const api = apiClient(() => server);
  const stalls = api.subscribe("subscription { stall { reason } }");
  const check = heldCommand("node test.js &&");
  const project = await api.mutate(
    "addProject",
    { path, checkCommands: [check.command], scriptApproval: "ALWAYS" },
    "... on Project { id homeRoom { id } }",
  );
  const note = (body) => api.mutate("sendMessage", { roomId: project.homeRoom.id, body, intent: "NOTE" });
  const upload = () =>
    fetch(`${server.url}/uploads?name=plan.txt`, {
      method: "POST",
      headers: { authorization: `Bearer ${server.token}` },
      body: LARGE,
    });

  let makeRoom = disks.fill(attachments, SPARE_BYTES);
  const refused = await upload();
  expect([refused.status, await refused.text()]).toEqual([507, expect.stringMatching(/plan.txt.*disk is full/)]);
  makeRoom();
  expect(readdirSync(disks.reach(attachments))).toEqual([]);
  expect((await upload()).status).toBe(201);

  makeRoom = disks.fill(worktrees);
  const task = taskHandle(api, (await api.mutate("startTask", { projectId: project.id, goal: "Fix sum" })).id);
  const retry = () => api.mutate("retryTask", { id: task.id });
  expect(await task.settled()).toMatchObject({ stage: "PREPARE", reasonCode: "DISK_FULL" });
  makeRoom();

  const makeRoomForLogs = disks.fill(logs);
  await retry();
  expect(await task.settled()).toMatchObject({
    stage: "CHECK",
    reason: expect.stringMatching(`^${logs}/run-\\d+.log could not be written, because its disk is full`),
    delivery: { checks: [{ status: "INTERRUPTED" }] },
  });
  await note("The rest still works");
  makeRoomForLogs();

  // The database's disk fills while a check runs, and the server's own log has no room for its complaints either.
  await retry();
  await expect.poll(async () => (await task.view()).delivery.checks[0].run?.log.text).toContain("sum is right");
  disks.run(process.execPath, "--eval", SHRINK, databaseIn(data));
  const fillings = [disks.fill(data), disks.fill(logs)];
  await expect(note("Lost")).rejects.toThrow(/wardroom.db could not be written.*disk is full/);
  const watching = disks.wardroom(["watch", "--data", data]);
  let watched = "";
  watching.stderr.on("data", (chunk) => {
    watched += chunk;
  });
  check.release();
  await expect.poll(() => stalls.at(-1).stall?.reason).toMatch(/wardroom.db.*disk is full/);
  await expect.poll(() => watched).toMatch(/Work is on hold.*disk is full/);
  expect((await disks.wardroom(["status", "--data", data])).stdout).toMatch(/Work is on hold.*disk is full/);

  const backup = join(scratchFolder(), "backup");
  expect(await disks.wardroom(["backup", "--data", data, "--out", backup])).toMatchObject({ exitCode: 0 });

  for (const empty of fillings) empty();
  expect(await task.settled()).toMatchObject({ state: "FAILED", reasonCode: "STORAGE" });
  await expect.poll(() => stalls.at(-1)).toEqual({ stall: null });
  await expect.poll(() => watched).toContain("Work is no longer on hold.");
  await retry();
  const { state, delivery } = await task.settled();
  expect([state, delivery.number]).toEqual(["AWAITING_ACCEPTANCE", 1]);

  // Git has written sum.js, and part of tall.txt, when the user's own disk fills.
  makeRoom = disks.fill(home, SPARE_BYTES);
  expect((await task.merge()).message).toMatch(`${path}, whose disk seems to be full`);
  expect([git("status", "--porcelain"), git("rev-parse", "HEAD")]).toEqual(["", delivery.baseCommit]);
  expect(readFileSync(disks.reach(join(path, "sum.js")), "utf8")).toBe(BROKEN_SUM);
  makeRoom();
  expect(await task.merge()).toMatchObject({ state: "MERGED", version: { commit: delivery.commit } });

  makeRoom = disks.fill(data);
  expect(await server.stop()).toMatchObject({ exitCode: 0 });
  makeRoom();

  disks.run("mount", "-o", "remount,bind,ro", data);
  expect(await disks.wardroom(["serve", "--data", data, "--port", "0", "--no-open"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(`^${data}/wardroom.db .*writable`),
  });
  disks.run("mount", "-o", "remount,bind,rw", data);

  server = await disks.serve(data, model.env);
  expect((await task.view()).state).toBe("COMPLETED");
  expect(await said(api, project.homeRoom.id)).toContainEqual(
    expect.objectContaining({ body: "The rest still works" }),
  );
  expect(existsSync(join(backup, "backup.json"))).toBe(true);
});
