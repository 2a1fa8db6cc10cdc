import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { databaseIn } from "../../server/folders.ts";
import { limits } from "../../server/limits.ts";
import { copyDatabase } from "../../server/store/copy.ts";
import { apiClient, nodes } from "../support/client.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild, serveInProcess, wardroom } from "../support/servers.ts";

const serve = (data, port = "0") => wardroom(["serve", "--data", data, "--port", port, "--no-open"]);
const roomsOf = async (api) => nodes((await api.query("{ rooms { edges { node { name } } } }")).rooms);

/** Pauses a server between two of its transactions. Paused inside one, it would keep the database locked. */
async function pause({ pid }, data) {
  const native = new Database(databaseIn(data), { timeout: limits.databaseBusyMs });
  native.exec("BEGIN IMMEDIATE");
  process.kill(pid, "SIGSTOP");
  await expect.poll(() => execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" })).toMatch(/T/);
  native.exec("ROLLBACK");
  native.close();
}

test("a second server names the first and leaves, and takes over from a paused one that then cannot write", async () => {
  const data = join(scratchFolder(), "data");
  const first = await serveInChild(data);
  await apiClient(() => first).mutate("createRoom", { name: "Before" });

  expect(await serve(data)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(`process ${first.pid} .* at ${first.url}`),
  });

  onTestFinished(() => void first.stop("SIGKILL"));
  await pause(first, data);
  const late = apiClient(() => first)
    .mutate("createRoom", { name: "Late" })
    .then(
      () => "written",
      () => "refused",
    );

  vi.setSystemTime(Date.now() + limits.leaseExpiryMs);
  const second = await serveInProcess(data).finally(() => vi.useRealTimers());
  onTestFinished(() => second.stop());
  process.kill(first.pid, "SIGCONT");

  expect(await late).toBe("refused");
  expect((await first.exit()).stderr).toContain("has taken over this workspace");
  expect(await roomsOf(apiClient(() => second))).toEqual([{ name: "General" }, { name: "Before" }]);
});

test("a port in use is named, and leaves the workspace free", async () => {
  const other = await serveInProcess(scratchFolder());
  onTestFinished(() => other.stop());
  const data = scratchFolder();
  const { port } = new URL(other.url);

  expect(await serve(data, port)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(`${port}.*--port`) });

  const server = await serveInProcess(data);
  onTestFinished(() => server.stop());
  expect(await roomsOf(apiClient(() => server))).toEqual([{ name: "General" }]);
});

test.for([
  ["overwritten", (path) => writeFileSync(path, "Not a database. ".repeat(100))],
  ["cut short", (path) => truncateSync(path, statSync(path).size / 2)],
])("a database that was %s is named, with the remedy, and left as it is", async ([, damage]) => {
  const [sound, data] = [scratchFolder(), scratchFolder()];
  const database = databaseIn(data);
  await (await serveInProcess(sound)).stop();
  copyDatabase(databaseIn(sound), database);
  damage(database);
  const damaged = readFileSync(database);

  const { exitCode, stderr } = await serve(data);

  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`^${database} is damaged.*wardroom restore`)]);
  expect(() => copyDatabase(database, join(data, "copy.db"))).toThrow(`${database} is damaged`);
  expect(readFileSync(database).equals(damaged)).toBe(true);
});

test("a database that cannot be opened is named", async () => {
  const data = scratchFolder();
  mkdirSync(databaseIn(data));

  await expect(serveInProcess(data)).rejects.toThrow(`${databaseIn(data)} could not be opened for writing`);
});
