import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { StorageError } from "../../server/errors.ts";
import { databaseIn } from "../../server/folders.ts";
import { limits } from "../../server/limits.ts";
import { copyDatabase } from "../../server/store/copy.ts";
import { apiClient, nodes } from "../support/client.ts";
import { useLimits } from "../support/limits.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild, serveInProcess, wardroom } from "../support/servers.ts";

const serve = (data, port = "0") => wardroom(["serve", "--data", data, "--port", port, "--no-open"]);
const roomsOf = async (api) => nodes((await api.query("{ rooms { edges { node { name } } } }")).rooms);

/** Pauses a server with the database locked, as if inside a transaction. Returns the way to give the lock up. */
async function pause({ pid }, data) {
  const native = new Database(databaseIn(data), { timeout: limits.databaseBusyMs });
  native.exec("BEGIN IMMEDIATE");
  process.kill(pid, "SIGSTOP");
  await expect.poll(() => execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" })).toMatch(/T/);

  return () => {
    native.exec("ROLLBACK");
    native.close();
  };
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
  const unlock = await pause(first, data);
  const late = apiClient(() => first)
    .mutate("createRoom", { name: "Late" })
    .then(
      () => "written",
      () => "refused",
    );

  const { databaseBusyMs } = limits;
  useLimits({ databaseBusyMs: 1 });
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + limits.leaseExpiryMs);
  await expect(serveInProcess(data)).rejects.toThrow(`(process ${first.pid}) seems to be paused`);

  unlock();
  limits.databaseBusyMs = databaseBusyMs;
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

test.for([
  ["emptied", truncateSync],
  ["deleted", rmSync],
])("a workspace whose database was %s is not taken for a new one", async ([, lose]) => {
  const data = scratchFolder();
  const server = await serveInProcess(data);
  await apiClient(() => server).mutate("createProject", { name: "Parser", address: "parser" });
  await server.stop();
  lose(databaseIn(data));

  await expect(serveInProcess(data)).rejects.toThrow(`missing or empty, though ${join(data, "projects")} holds files`);
});

test("a database that cannot be opened is named", async () => {
  const data = scratchFolder();
  mkdirSync(databaseIn(data));

  await expect(serveInProcess(data)).rejects.toThrow(`${databaseIn(data)} could not be opened for writing`);
});

// Root may write anywhere, unless it gives that right up.
test.skipIf(process.getuid() === 0 && process.platform !== "linux").for([
  ["serve", 0o500],
  ["status", 0o000],
])("%s names a data folder that is closed to this account", async ([command, mode]) => {
  const data = scratchFolder();
  const plain = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const [program, ...args] = [...plain, process.execPath, join(import.meta.dirname, "../../dist/cli.js"), command];
  chmodSync(data, mode);

  const { status, stderr } = spawnSync(program, [...args, "--data", data], { encoding: "utf8", timeout: 60_000 });
  chmodSync(data, 0o700);

  expect([status, stderr]).toEqual([2, expect.stringMatching(`^${data} .* may not write there.*--data`)]);
});

test("a request that outlasts the server is refused, and is no unexpected error", async () => {
  const server = await serveInProcess(scratchFolder());
  const { store } = server.services;
  const late = store.writer({ kind: "SERVER" }).commitAfter(server.stop, () => () => {});

  await expect(late).rejects.toBeInstanceOf(StorageError);
  expect(() => store.db.$client.prepare("select 'late'")).toThrow("The server has stopped");
});
