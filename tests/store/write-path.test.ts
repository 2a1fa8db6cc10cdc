import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { and, eq, sql } from "drizzle-orm";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { lastEventId } from "../../server/store/event-log.ts";
import { LeaseHeldError, LeaseLostError } from "../../server/store/lease.ts";
import { openStore } from "../../server/store/store.ts";
import { Members, Rooms, rooms } from "../../server/tables/rooms.ts";
import { scratchFolder } from "../support/repository.ts";

const migrationsFolder = fileURLToPath(new URL("../../migrations", import.meta.url));
const newRoom = (tx) => Rooms.create(tx, { name: "Parser", kind: "CUSTOM" }, "room.created");

function open(path = join(scratchFolder(), "test.db"), reactions = []) {
  const store = openStore({ path, migrationsFolder, reactions });
  onTestFinished(() => store.close());

  return { store, path, commit: store.writer({ kind: "USER" }).commit };
}

test("the database is durable and keeps its foreign keys", () => {
  const { store, commit } = open();
  const pragma = (name) => store.db.values(sql.raw(`PRAGMA ${name}`))[0][0];

  expect([pragma("journal_mode"), pragma("synchronous")]).toEqual(["wal", 2]);
  expect(() => commit((tx) => Members.create(tx, { roomId: 9, agentId: 9, name: "Nobody" }, "member.created"))).toThrow(
    /FOREIGN KEY/,
  );
});

test("a failing reaction undoes the command's rows and events, and nobody hears of it", () => {
  const refuse = () => {
    throw new Error("No.");
  };
  const { store, commit } = open(undefined, [{ on: ["room."], react: refuse }]);
  const heard = [];
  store.onCommit((kinds) => heard.push(kinds));

  expect(() => commit(newRoom)).toThrow("No.");
  expect([Rooms.where(store, undefined), lastEventId(store), heard]).toEqual([[], 0, []]);
});

test("a second owner is refused while the lease holds, and a deposed one cannot write", () => {
  const first = open();
  expect(() => open(first.path)).toThrow(LeaseHeldError);

  first.store.db.run(sql`update lease set expires_at = 1`);
  const second = open(first.path);

  expect(second.store.lease.epoch).toBe(first.store.lease.epoch + 1);
  expect(() => first.commit(newRoom)).toThrow(LeaseLostError);
  expect(first.store.lease.renew()).toBe(false);
  expect(second.commit(newRoom).name).toBe("Parser");
});

test("a database from a newer release is refused", () => {
  const path = join(scratchFolder(), "test.db");
  const newer = new Database(path);
  newer.exec("PRAGMA user_version = 999");
  newer.close();

  expect(() => open(path)).toThrow("saved by a newer Wardroom");
});

test("queries of one shape keep their values apart, and a question mark in a literal is only text", () => {
  const { store } = open();
  const named = (condition) => Rooms.where(store, condition).map(({ name }) => name);
  for (const name of ["Parser", "Lexer"])
    store.writer({ kind: "USER" }).commit((tx) => Rooms.create(tx, { name, kind: "CUSTOM" }, "room.created"));

  expect(named(and(eq(rooms.name, "Parser"), eq(rooms.kind, "CUSTOM")))).toEqual(["Parser"]);
  expect(named(and(eq(rooms.name, "Lexer"), eq(rooms.kind, "CUSTOM")))).toEqual(["Lexer"]);
  expect(named(sql`${rooms.name} || '?' = ${"Lexer?"}`)).toEqual(["Lexer"]);
  expect(Rooms.last(store, undefined).name).toBe("Lexer");
});
