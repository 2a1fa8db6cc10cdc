// `npm run stored` runs this to make the fixture of the current storage format. A released one is never made again.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { nodeIdsIn } from "../live/server-state.ts";
import { scratchFolder } from "../support/repository.ts";
import { wardroom } from "../support/servers.ts";
import { startWorkspace } from "../support/workspace.ts";
import {
  CURRENT_FORMAT,
  DATA_FOLDER,
  downloadAttachments,
  filesOf,
  rowCounts,
  tablesOf,
  withDatabase,
} from "./fixture.ts";
import { makeHistory } from "./history.ts";
import { questionsFor } from "./questions.ts";

/** Nothing can listen on this port, so an opened fixture never calls a stranger. */
const NO_PROVIDER = "http://127.0.0.1:0/v1";

test(`make ${CURRENT_FORMAT}`, async () => {
  const home = homedir();
  // Without the user's Git settings, commits are Wardroom's own.
  for (const name of ["HOME", "XDG_CONFIG_HOME"]) vi.stubEnv(name, scratchFolder());

  const workspace = await startWorkspace();
  await makeHistory(workspace);

  const server = workspace.server();
  const idsOf = nodeIdsIn(server.services);
  const questions = [];
  for (const query of questionsFor(idsOf)) questions.push({ query, answer: await workspace.query(query) });
  const attachments = await downloadAttachments(workspace, server, idsOf("Attachment"));

  const backup = join(scratchFolder(), "backup");
  const { exitCode, stderr } = await wardroom(["backup", "--data", workspace.data, "--out", backup]);
  expect(exitCode, stderr).toBe(0);

  const counts = rowCounts(join(backup, "backup.db"));
  expect(
    Object.keys(counts).filter((table) => counts[table] === 0),
    "Tables that history.ts must fill",
  ).toEqual([]);

  const replacements = { [workspace.data]: DATA_FOLDER, [workspace.model.baseUrl]: NO_PROVIDER };
  anonymize(backup, replacements);
  const answers = replaceIn(linePerQuestion({ attachments, questions }), replacements);

  const telltales = [basename(dirname(workspace.data)), `${home}/`, process.cwd(), server.token];
  const contents = [answers, ...filesIn(backup).map((path) => readFileSync(path))];
  expect(telltales.filter((text) => contents.some((content) => content.includes(text)))).toEqual([]);

  const files = filesOf(CURRENT_FORMAT);
  mkdirSync(files.folder, { recursive: true });
  writeFileSync(files.answers, answers);
  // An archive, because Git cannot track the repositories in it.
  execFileSync("tar", ["--numeric-owner", "-czf", files.archive, "-C", backup, "."]);
});

/** Takes out what tells of the machine that made it. */
function anonymize(backup: string, replacements: Record<string, string>): void {
  withDatabase(join(backup, "backup.db"), (database) => {
    for (const { name } of tablesOf(database).filter(({ type }) => type === "table")) {
      for (const column of database.prepare("select name from pragma_table_info(?)").all([name])) {
        const field = `"${column.name}"`;
        const update = database.prepare(
          `update "${name}" set ${field} = replace(${field}, ?1, ?2) where instr(${field}, ?1)`,
        );

        for (const pair of Object.entries(replacements)) update.run(pair);
      }
    }

    database.exec("update lease set host = 'localhost', url = null; update processes set birth = ''; vacuum");
  });

  for (const path of [join(backup, "backup.json"), ...filesIn(join(backup, "logs"))])
    writeFileSync(path, replaceIn(readFileSync(path, "utf8"), replacements));

  // A reflog names the user and the machine, and sample hooks come from the installed Git.
  for (const project of readdirSync(join(backup, "projects"))) {
    for (const name of ["logs", "hooks"])
      rmSync(join(backup, "projects", project, ".git", name), { recursive: true, force: true });
  }
}

function replaceIn(text: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce((result, [from, to]) => result.replaceAll(from, to), text);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

function linePerQuestion({ attachments, questions }): string {
  const lines = questions.map((question) => JSON.stringify(question));

  return `{"attachments":${JSON.stringify(attachments)},"questions":[\n${lines.join(",\n")}\n]}\n`;
}
