import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { schema } from "../../schema/index.ts";
import { restore } from "../../server/backup/restore.ts";
import { databaseIn, openFolders } from "../../server/folders.ts";
import { startServer } from "../../server/workspace/server.ts";
import { apiClient, nodes } from "../support/client.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { serveInProcess } from "../support/servers.ts";
import {
  CURRENT_FORMAT,
  DATA_FOLDER,
  downloadAttachments,
  filesOf,
  MIGRATIONS,
  rowCounts,
  withDatabase,
} from "./fixture.ts";

const formats = readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-"));

const WAITING = `{ tasks(states: [AWAITING_ACCEPTANCE]) { edges { node {
  project { path } pullRequest { id delivery { commit baseCommit } }
} } } }`;

/** A server that migrates and answers, but takes up no work, so that nothing changes while it is asked. */
async function openIdle(data: string) {
  const server = await startServer({
    schema,
    folders: openFolders(data),
    host: "127.0.0.1",
    port: 0,
    environment: { WARDROOM_SANDBOX: "off" },
    migrationsFolder: MIGRATIONS,
    webFolder: scratchFolder(),
    idle: true,
  });
  onTestFinished(server.close);

  return server;
}

function definitionsIn(data: string) {
  return withDatabase(databaseIn(data), (database) =>
    database.prepare("select sql from sqlite_schema where name not like 'sqlite_%' order by name").pluck().all(),
  );
}

test("the current storage format has a fixture", () => {
  expect(formats, "Run `npm run stored`").toContain(CURRENT_FORMAT);
});

test.for(formats)("a workspace saved in %s opens whole, and its work can be merged", async (format) => {
  const files = filesOf(format);
  const [backup, data, fresh] = [scratchFolder(), scratchFolder(), scratchFolder()];
  execFileSync("tar", ["-xzf", files.archive, "-C", backup]);

  const saved = rowCounts(join(backup, "backup.db"));
  const tables = Object.keys(saved);
  expect(
    tables.filter((table) => saved[table] === 0),
    "Tables without a row",
  ).toEqual([]);

  expect(await restore({ backup, data, migrationsFolder: MIGRATIONS, signal: new AbortController().signal })).toEqual(
    [],
  );
  let server = await openIdle(data);
  const api = apiClient(() => server);

  await openIdle(fresh);
  expect(definitionsIn(data), "A migration changed after this fixture was made").toEqual(definitionsIn(fresh));

  // Those were the original's processes, which a restored workspace must never signal.
  const opened = rowCounts(databaseIn(data));
  expect(
    tables.filter((table) => !(opened[table] >= saved[table])),
    "Tables that lost rows",
  ).toEqual(["processes"]);

  const { questions, attachments } = JSON.parse(readFileSync(files.answers, "utf8"));
  for (const { query, answer } of questions) {
    const text = JSON.stringify(await api.query(query)).replaceAll(data, DATA_FOLDER);
    expect.soft(JSON.parse(text)).toEqual(answer);
  }
  expect(await downloadAttachments(api, server, Object.keys(attachments))).toEqual(attachments);

  await server.close();
  server = await serveInProcess(data);
  onTestFinished(server.stop);

  const [{ project, pullRequest }] = nodes((await api.query(WAITING)).tasks);
  const { commit, baseCommit } = pullRequest.delivery;
  await api.mutate("mergePullRequest", { id: pullRequest.id, commit, expectedTargetCommit: baseCommit, accept: true });
  expect(project.path.startsWith(data)).toBe(true);
  expect(openRepository(project.path).head()).toBe(commit);
});
