import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getTableColumns, getTableName, sql } from "drizzle-orm";
import { toCamelCase } from "drizzle-orm/casing";
import { getTableConfig } from "drizzle-orm/sqlite-core";
import { expect, test } from "vitest";
import { ownRows } from "../../server/export/project-rows.ts";
import { openRecord } from "../../server/export/record.ts";
import { recordedTables, withheldColumns, withheldTables } from "../../server/export/tables.ts";
import { note } from "../agreements/support.ts";
import { upload } from "../requests/scenes.ts";
import { nodes } from "../support/client.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";

const KEY = "sk-a-key-of-the-users";

function download(workspace, path, headers = {}) {
  const { url, token } = workspace.server();

  return fetch(url + path, { headers: { authorization: `Bearer ${token}`, ...headers } });
}

async function exportsOf(workspace, id) {
  const text = "query ($id: ID!) { project(id: $id) { recordUrl bundle { downloadUrl problem lostVersions } } }";

  return (await workspace.query(text, { id })).project;
}

test("a merged change exports, with no server up, as a bundle that clones and a record that is whole", async () => {
  const workspace = await startWorkspace({ env: { WARDROOM_API_KEY: KEY } });
  const { project, repository, base, task } = await workspace.settledTask();
  await task.merge();
  const merged = repository.head();

  const other = await workspace.addProject({ "other.txt": "Other\n" });

  const { secret } = await workspace.mutate(
    "createToken",
    { name: "Bot", scopes: ["READ"] },
    "... on CreatedToken { secret }",
  );
  const attachmentIds = [await upload(workspace, "plan.txt", "A plan")];
  await note(workspace, project.roomId, `Use ${KEY} and ${workspace.server().token} and ${secret}`, { attachmentIds });
  await note(workspace, other.roomId, "Of another project");
  await workspace.mutate("createAgent", {
    name: "Mine",
    role: "DEVELOPER",
    engine: "ACP",
    acpCommand: "PROFILE=hush agent",
  });

  // The user's own tag keeps its meaning, and receipts do not depend on the notes in their repository.
  repository.git("tag", "v1", base);
  repository.git("update-ref", "-d", "refs/notes/wardroom");
  repository.commit({ "mine.txt": "Later\n" });
  const refs = repository.git("for-each-ref");

  const whole = await (await download(workspace, "/downloads/exports/workspace.json")).text();
  const own = await (await download(workspace, (await exportsOf(workspace, project.id)).recordUrl)).json();
  await workspace.server().stop();

  const folder = scratchFolder();
  const args = ["export", "git", "--repo", repository.path, "--out", "a.bundle", "--data", workspace.data];
  expect(await wardroom(args, { cwd: folder })).toMatchObject({ exitCode: 0, stderr: "" });
  expect(repository.git("for-each-ref")).toBe(refs);
  expect(await wardroom(args.with(5, "absent/a.bundle"), { cwd: folder })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("absent does not exist"),
  });

  openRepository(folder).git("clone", "a.bundle", "clone");
  const clone = openRepository(join(folder, "clone"));
  clone.git("fetch", "origin", "refs/notes/*:refs/notes/*");
  expect(["HEAD", "main", "v0", "v1"].map(clone.head)).toEqual([repository.head(), repository.head(), base, merged]);
  expect(JSON.parse(clone.git("notes", "--ref=wardroom", "show", "v1"))).toMatchObject({
    pullRequest: 1,
    commit: merged,
  });

  const hash = createHash("sha256").update(secret).digest("hex");
  for (const hidden of [KEY, workspace.server().token, secret, hash, "hush"]) expect(whole).not.toContain(hidden);
  expect(whole).toContain("Of another project");
  expect(JSON.stringify(own)).not.toContain("Of another project");
  expect(own.tables).toMatchObject({
    projects: [{ path: repository.path, checkCommands: ["node test.js"], reviewRequired: true }],
    attachments: [{ name: "plan.txt" }],
    messages: expect.arrayContaining([expect.objectContaining({ body: "Use [secret] and [secret] and [secret]" })]),
    rawResponses: JSON.parse(whole).tables.rawResponses,
    transcriptMessages: JSON.parse(whole).tables.transcriptMessages,
  });
  expect(JSON.stringify(own.tables.rawResponses)).toContain("submit_review");
  expect(danglingReferences(own.tables)).toEqual([]);
});

function danglingReferences(tables) {
  const rowsOf = (table) => tables[toCamelCase(getTableName(table))];

  return recordedTables.flatMap((table) =>
    getTableConfig(table).foreignKeys.flatMap((key) => {
      const { columns, foreignTable, foreignColumns } = key.reference();
      const known = rowsOf(foreignTable).map((row) => row[foreignColumns[0].name]);

      return rowsOf(table).filter((row) => ![null, ...known].includes(row[columns[0].name]));
    }),
  );
}

test("the record is of one moment, and its download is not sent again until something changes", async () => {
  const workspace = await startWorkspace();
  const [{ id: roomId }] = nodes((await workspace.query("{ rooms { edges { node { id } } } }")).rooms);
  const { services } = workspace.server();
  const path = (await workspace.query("{ workspace { recordUrl } }")).workspace.recordUrl;
  services.store.db.run(sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 250)
    insert into messages (created_at, room_id, author_kind, body) select 0, 1, 'USER', 'Line ' || i from n`);

  const first = await download(workspace, path);
  const etag = first.headers.get("etag");
  expect((await first.json()).tables.messages).toHaveLength(250);
  expect((await download(workspace, path, { "if-none-match": `"other", ${etag}` })).status).toBe(304);

  const record = openRecord(services, null);
  await note(workspace, roomId, "Too late");
  let text = "";
  for await (const piece of record.text()) text += piece;
  record.close();

  expect(JSON.parse(text).tables.messages).toHaveLength(250);
  expect(await (await download(workspace, path, { "if-none-match": etag })).text()).toContain("Too late");
  expect((await download(workspace, path, { authorization: "Bearer wrong" })).status).toBe(401);
  expect((await download(workspace, "/downloads/exports/9.json")).status).toBe(404);
});

test("history that Git lacks is named, and a failed export leaves the file that was there", async () => {
  const workspace = await startWorkspace();
  const repository = createRepository();
  repository.commit({ "lost.txt": "Soon gone\n" });
  const { id } = await workspace.mutate("addProject", { path: repository.path });
  repository.git("reset", "--hard", "HEAD~");
  repository.git("reflog", "expire", "--expire=now", "--all");
  repository.git("prune");

  const folder = scratchFolder();
  const exported = (...args) => wardroom(["export", "git", "--out", "a.bundle", ...args], { cwd: folder });
  expect(await exported("--project", "sample", "--data", workspace.data)).toMatchObject({
    exitCode: 0,
    stderr: "v0 is left out: Git no longer has its commit.",
  });

  const before = readFileSync(join(folder, "a.bundle"));
  writeFileSync(join(repository.path, ".git/shallow"), `${repository.head()}\n`);
  expect((await exportsOf(workspace, id)).bundle).toMatchObject({
    downloadUrl: null,
    problem: expect.stringContaining("--unshallow"),
  });
  expect((await download(workspace, "/downloads/exports/1.bundle")).status).toBe(409);
  expect((await exported("--repo", repository.path, "--data", workspace.data)).stderr).toContain("--unshallow");
  expect((await exported("--data", "mistyped")).stderr).toContain("There is no workspace in mistyped");

  expect(existsSync(join(folder, "mistyped"))).toBe(false);
  expect(readdirSync(folder)).toEqual(["a.bundle"]);
  expect(readFileSync(join(folder, "a.bundle"))).toEqual(before);
});

test("every table, and every column that sounds secret, has its place decided in server/export/tables.ts", async () => {
  const { db } = (await startWorkspace()).server().services.store;
  const stored = db.values(sql`select name from pragma_table_list where type = 'table' and name not like 'sqlite%'`);
  expect([...recordedTables.map(getTableName), ...withheldTables].sort()).toEqual(stored.flat().sort());

  const suspects = recordedTables.flatMap((table) =>
    Object.keys(getTableColumns(table))
      .filter((column) => /secret|hash|digest|password|credential|key|token$/i.test(column))
      .filter((column) => !withheldColumns[getTableName(table)]?.includes(column))
      .map((column) => `${getTableName(table)}.${column}`),
  );
  expect(suspects).toEqual([
    "compressed_batches.key",
    "compressions.key",
    "gates.key",
    "mcp_servers.secretNames",
    "notifications.needKey",
    "providers.keyVariable",
    "providers.keyName",
  ]);

  // These reach a project's record only where one of its rows refers to them.
  expect(recordedTables.filter((table) => !ownRows(table, 1)).map(getTableName)).toEqual([
    "agents",
    "attachments",
    "budget_ceilings",
    "compressed_batches",
    "mcp_servers",
    "models",
    "providers",
    "tokens",
    "workspace",
  ]);
});
