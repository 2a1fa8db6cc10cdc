import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openFolders } from "../../server/folders.ts";
import { apiClient, nodes } from "../support/client.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild, serveInProcess, wardroom } from "../support/servers.ts";

const serve = (data, port = "0") => wardroom(["serve", "--data", data, "--port", port, "--no-open"]);
const roomsOf = async (api) => nodes((await api.query("{ rooms { edges { node { name } } } }")).rooms);

test("a second server names the first and leaves, and takes over from a paused one that then cannot write", async () => {
  const data = join(scratchFolder(), "data");
  const first = await serveInChild(data);
  await apiClient(() => first).mutate("createRoom", { name: "Before" });

  expect(await serve(data)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(`process ${first.pid} .* at ${first.url}`),
  });

  process.kill(first.pid, "SIGSTOP");
  onTestFinished(() => void first.stop("SIGKILL"));
  const late = apiClient(() => first)
    .mutate("createRoom", { name: "Late" })
    .then(
      () => "written",
      () => "refused",
    );

  let second = null;
  await expect.poll(async () => (second = await serveInProcess(data)), { interval: 500 }).toBeTruthy();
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
  const data = scratchFolder();
  await (await serveInChild(data)).stop();
  const { database } = openFolders(data);
  damage(database);
  const damaged = readFileSync(database);

  const { exitCode, stderr } = await serve(data);

  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`^${database} is damaged.*wardroom restore`)]);
  expect(readFileSync(database).equals(damaged)).toBe(true);
});
