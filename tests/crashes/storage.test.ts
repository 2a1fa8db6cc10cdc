import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { said } from "../requests/scenes.ts";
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
