import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import contentDisposition from "content-disposition";
import { expect, test } from "vitest";
import { request } from "../api/support.ts";
import { nodes } from "../support/client.ts";
import { callsOf, noticesOf } from "../support/developer.ts";
import { approve, call, finding, reject, write } from "../support/replies.ts";
import { createRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const SCRIPTS = "שלום 👩‍💻";
const BRANCH = `-b;$(touch\${IFS}ran)&'"שלום`;
const TITLE = `--amend $(touch ran) \`touch ran\` "${SCRIPTS}"`;
const NAMES = ["--output=ran", ":(exclude)*", "*", "$(touch ran); a", `a"b\\c\r\nSet-Cookie: ${SCRIPTS}`];

const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });
const textOf = (name: string) => `File ${NAMES.indexOf(name)}\n`;

function stringsIn(value): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

test("options, shell syntax and pathspec magic stay text from a goal to a merge, and no NUL cuts a text short", async () => {
  const replies = [
    together(
      ...NAMES.map((name) => write(name, textOf(name))),
      call("run_command", { command: `printf 'before\\0after \\377 ${SCRIPTS}'` }),
      write("nul.txt", "a\0b"),
      write("half\ud83d.txt", "a"),
      call("declare_checks", { commands: ["true", "echo \0"] }),
    ),
    { reasoning: "think\0on", text: `-F /etc/passwd before\0after \ud83d ${SCRIPTS}` },
  ];
  const reviews = [reject([finding({ path: "*", evidence: "a\0b" })]), approve];
  const workspace = await startWorkspace({
    roles: { developer: ({ step }) => replies[step], reviewer: ({ step }) => reviews[step] },
  });

  const repository = createRepository(
    { "keep.txt": "Kept\n", "AGENTS.md": Buffer.from("Café", "latin1") },
    { name: `-p $(touch ran) '${SCRIPTS}` },
  );
  const base = repository.head();
  repository.git("update-ref", `refs/heads/${BRANCH}`, base);
  repository.git("symbolic-ref", "HEAD", `refs/heads/${BRANCH}`);

  const settings = { path: repository.path, checkCommands: ["printf 'one\\0two'"], scriptApproval: "ALWAYS" };
  const { id: projectId } = await workspace.mutate("addProject", settings);
  const task = workspace.task(
    (await workspace.mutate("startTask", { projectId, goal: TITLE, allowCommands: true })).id,
  );
  const view = await task.settled();

  // What a model gives as an argument is refused by name. What it or a command merely says is marked, and goes on.
  expect(view).toMatchObject({
    state: "AWAITING_ACCEPTANCE",
    title: TITLE,
    summary: `-F /etc/passwd before\uFFFDafter \uFFFD ${SCRIPTS}`,
  });
  expect(
    callsOf(view)
      .slice(NAMES.length, NAMES.length + 4)
      .map(({ output }) => output),
  ).toEqual(
    [
      `before\uFFFDafter \uFFFD ${SCRIPTS}`,
      "content: It holds a NUL character",
      "path: It holds a lone surrogate",
      "commands.1: It holds a NUL character",
    ].map((part) => expect.stringContaining(part)),
  );
  expect(noticesOf(view)).toContainEqual(expect.stringContaining("AGENTS.md is not UTF-8"));
  expect(view.delivery.checks[0].run.log.text).toBe("one\0two");
  expect(view.delivery.review.rejectedSubmissions[0].problems).toEqual([
    "findings.0.evidence: It holds a NUL character",
  ]);

  const sent = workspace.model.requests.flatMap(({ body }) => body.messages);
  const replayed = sent.flatMap(({ tool_calls = [] }) => tool_calls.map((one) => JSON.parse(one.function.arguments)));
  expect(stringsIn([sent, replayed]).filter((text) => !text.isWellFormed())).toEqual([]);

  const { version } = await task.merge();
  expect(repository.head(`refs/heads/${BRANCH}`)).toBe(version.commit);
  expect(repository.git("log", "-1", "--format=%B")).toBe(
    `${TITLE}\n\n-F /etc/passwd before\uFFFDafter \uFFFD ${SCRIPTS}\n\nWardroom-Task: 1`,
  );
  expect(readdirSync(repository.path).sort()).toEqual([".git", "AGENTS.md", "keep.txt", ...NAMES].sort());
  expect(readdirSync(dirname(repository.path))).toHaveLength(1);

  const FILE = `query ($id: ID!, $path: String!) {
    project(id: $id) {
      comparison(from: "v0", to: "v1") { patch(path: $path) { text file { path } } }
      snapshot { downloadPrefix entry(path: $path) { content { text } blame { spans { subject } } } }
    }
  }`;
  for (const path of NAMES) {
    const { comparison, snapshot } = (await workspace.query(FILE, { id: projectId, path })).project;
    const download = await request(workspace, snapshot.downloadPrefix + encodeURIComponent(path));
    const { type, parameters } = contentDisposition.parse(download.headers.get("content-disposition"));

    expect(comparison.patch.file.path).toBe(path);
    expect(comparison.patch.text.match(/^\+File.*\n/gm)).toEqual([`+${textOf(path)}`]);
    expect(snapshot.entry).toEqual({ content: { text: textOf(path).trim() }, blame: { spans: [{ subject: TITLE }] } });
    expect([await download.text(), download.headers.get("set-cookie")]).toEqual([textOf(path), null]);
    // To Windows a backslash ends a folder's name.
    expect([type, parameters.filename]).toEqual(["attachment", path.split("\\").at(-1)]);
  }

  const outside = repository.commit({ "keep.txt": "Changed\n" }, `-m "${SCRIPTS}" %H \u001b[2J\rfilename x`);
  const { project } = await workspace.query(FILE, { id: projectId, path: "keep.txt" });
  expect(project.snapshot.entry.blame.spans).toEqual([
    { subject: repository.git("log", "-1", "--format=%s", outside) },
  ]);

  const { searchMessages } = await workspace.query(
    '{ searchMessages(query: "--amend $(touch") { edges { node { body } } } }',
  );
  expect(nodes(searchMessages)).toContainEqual({ body: TITLE });
});
