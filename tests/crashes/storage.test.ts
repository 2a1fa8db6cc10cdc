import { sql } from "drizzle-orm";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { needsOf } from "../landing/support.ts";
import { said } from "../requests/scenes.ts";
import { useLimits } from "../support/limits.ts";
import { call, FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

// SQLite raises for these settings just what it raises for the disk, and they need no special file system.
test.for([
  ["full", "max_page_count = 1", "max_page_count = 1000000", /its disk is full.*Make room/],
  ["read-only", "query_only = on", "query_only = off", /is read-only.*writable/],
])(
  "a %s database refuses a write by name, keeps what it has, and takes the write later",
  async ([, fault, cure, message]) => {
    const workspace = await startWorkspace();
    const { db } = workspace.server().services.store;
    const room = await workspace.mutate("createRoom", { name: "Parser" });
    const note = (body) =>
      workspace.mutate("sendMessage", { roomId: room.id, body, intent: "NOTE", idempotencyKey: body[0] });
    const bodies = async () => (await said(workspace, room.id)).map(({ body }) => body);
    const long = "x".repeat(50_000);
    await note("Before");

    db.run(sql.raw(`pragma ${fault}`));
    await expect(note(long)).rejects.toThrow(message);
    expect(await bodies()).toEqual(["Before"]);

    db.run(sql.raw(`pragma ${cure}`));
    await note(long);
    expect(await bodies()).toEqual(["Before", long]);
  },
);

/** Fails each kind of commit of each step once, as a disk with room for some writes and not for others would. */
function refuseEachCommitOnce(): Set<string> {
  const refused = new Set<string>();
  const { exec } = Database.prototype;
  let begun = { step: undefined, eventId: 0 };

  const spy = vi.spyOn(Database.prototype, "exec").mockImplementation(function (text) {
    const column = (query) => this.prepare(query).raw().all().flat();

    if (text === "COMMIT") {
      const name = `${begun.step}: ${column(`select distinct kind from events where id > ${begun.eventId}`)}`;
      const isWork = begun.step || column("select 1 from steps where status = 'RUNNING'").length > 0;

      if (isWork && !refused.has(name)) {
        refused.add(name);
        throw Object.assign(new Error("database or disk is full"), { code: "SQLITE_FULL" });
      }
    }

    const result = exec.call(this, text);
    if (text === "BEGIN IMMEDIATE") {
      const [step] = column("select kind from steps where status = 'RUNNING'");
      begun = { step, eventId: column("select max(id) from events")[0] };
    }

    return result;
  });
  onTestFinished(() => spy.mockRestore());

  return refused;
}

test("whichever of a task's writes is refused, it goes on or asks for Retry, and lands once", async () => {
  useLimits({ storageRetryMs: 1 });
  const developer = inTurn(call("run_command", { command: "true" }), write("sum.js", FIXED_SUM));
  const workspace = await startWorkspace({ roles: { developer } });
  const { repository, startTask } = await workspace.addProject(sumProject, { checkCommands: ["true"] });
  const refused = refuseEachCommitOnce();
  const task = await startTask({ allowCommands: true });

  async function ready() {
    for (let view = await task.settled(); view.state !== "AWAITING_ACCEPTANCE"; view = await task.settled()) {
      expect(view, view.reason).toMatchObject({ state: "FAILED", reasonCode: "STORAGE" });
      await workspace.mutate("retryTask", { id: task.id });
    }
  }

  await ready();
  const moved = repository.commit({ "README.md": "# Moved on\n" });
  await workspace.mutate("integratePullRequest", { id: (await task.view()).pullRequest.id });
  await ready();

  const { version } = await task.merge();
  expect([version.number, repository.git("rev-list", `${moved}..main`)]).toEqual([1, version.commit]);
  expect([repository.read("sum.js"), await needsOf(workspace)]).toEqual([FIXED_SUM, []]);
  for (const step of ["prepare", "develop", "pin", "check", "review", "integrate", "merge"])
    expect([...refused]).toContainEqual(expect.stringMatching(`^${step}: `));
});
