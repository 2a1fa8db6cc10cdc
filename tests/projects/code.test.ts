import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { FIXED_SUM, inTurn, sumProject, write } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const ODD = '資料/-a "b"\n*:?.md';
const PNG = Buffer.from("89504e470d0a1a0a0000000d", "hex");

const reading =
  (workspace, id) =>
  async (selection, variables = "", values = {}) =>
    (await workspace.query(`query ($id: ID! ${variables}) { project(id: $id) { ${selection} } }`, { id, ...values }))
      .project;

test("every kind of entry is read from Git's objects, and gets a result of its own", async () => {
  const workspace = await startWorkspace();
  const { id, repository } = await workspace.addProject({
    "README.txt": "plain",
    "readme.md": "\uFEFF# One\r\n\r\nTwo\r\n",
    "empty.txt": "",
    "huge.txt": `${"x".repeat(99)}\n`.repeat(11_000),
    "logo.png": PNG,
    "model.bin": "version https://git-lfs.github.com/spec/v1\nsize 9\n",
    "tool.exe": PNG,
    "src/item10.ts": "",
    "src/item9.ts": "",
    "src/item/other.ts": "",
    [ODD]: "odd\n",
  });
  symlinkSync("/etc/hostname", join(repository.path, "link"));
  repository.git("add", "link");
  repository.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
  repository.git("commit", "--message", "More");
  writeFileSync(join(repository.path, "empty.txt"), "not committed");

  const read = reading(workspace, id);
  const entry = async (path, fields = "kind pinnedCommit content { format sizeBytes text lineCount truncated }") =>
    (await read(`snapshot { entry(path: $path) { ${fields} } }`, "$path: String!", { path })).snapshot.entry;

  expect(await entry("", "readme { path content { text } }")).toEqual({
    readme: { path: "readme.md", content: { text: "# One\n\nTwo" } },
  });
  expect(nodes((await entry("src/", "entries { edges { node { path } } }")).entries)).toEqual(
    ["src/item", "src/item9.ts", "src/item10.ts"].map((path) => ({ path })),
  );
  expect((await entry("empty.txt")).content).toMatchObject({ format: "TEXT", sizeBytes: 0, lineCount: 0 });
  expect((await entry("huge.txt")).content).toMatchObject({ sizeBytes: 1_100_000, lineCount: 10_485, truncated: true });
  expect((await entry("logo.png")).content.format).toBe("IMAGE");
  expect((await entry("tool.exe")).content.format).toBe("BINARY");
  expect((await entry("model.bin")).content.format).toBe("LFS_POINTER");
  expect(await entry("link")).toMatchObject({ kind: "LINK", content: { text: "/etc/hostname" } });
  expect(await entry("vendor")).toEqual({ kind: "SUBMODULE", pinnedCommit: "1".repeat(40), content: null });
  expect(await entry(ODD, "blame { complete spans { from to subject } }")).toEqual({
    blame: { complete: true, spans: [{ from: 1, to: 1, subject: "Start" }] },
  });
  for (const path of ["../sample/empty.txt", "link/x", "vendor/x", ".git/config"]) expect(await entry(path)).toBeNull();

  const { snapshot } = await read(
    'snapshot { downloadPrefix findFiles(query: " ITEM src") { edges { node { path } } } }',
  );
  expect(nodes(snapshot.findFiles).map(({ path }) => path)).toEqual([
    "src/item9.ts",
    "src/item10.ts",
    "src/item/other.ts",
  ]);

  const { url, token } = workspace.server();
  const download = (path, authorization = `Bearer ${token}`) =>
    fetch(url + snapshot.downloadPrefix + encodeURIComponent(path), { headers: { authorization } });

  expect(Buffer.from(await (await download("logo.png")).arrayBuffer())).toEqual(PNG);
  expect((await (await download("huge.txt")).text()).length).toBe(1_100_000);
  expect(await (await download(ODD)).text()).toBe("odd\n");
  expect([(await download("src")).status, (await download("logo.png", "")).status]).toEqual([404, 401]);
});

test("versions tell the user's own commits from merges, trace each line, and never invent lost history", async () => {
  const workspace = await startWorkspace({ roles: { developer: inTurn(write("sum.js", `// Mine\n${FIXED_SUM}`)) } });
  const project = await workspace.addProject();
  const { repository } = project;
  const read = reading(workspace, project.id);
  const OUTSIDE = "outsideCommits { available count rewritten commits { edges { node { subject } } } }";
  const subjects = ({ outsideCommits }) => nodes(outsideCommits.commits).map(({ subject }) => subject);

  const start = repository.head();
  repository.commit({ "sum.js": `// Mine\n${sumProject["sum.js"]}` }, "Comment");
  repository.commit({ "notes.txt": "x\n" }, "Notes");
  repository.git("config", "blame.ignoreRevsFile", ".missing");
  expect(subjects(await read(OUTSIDE))).toEqual(["Notes", "Comment"]);

  const task = await project.startTask();
  const { delivery } = await task.settled();
  const BLAME = `delivery { id } entry(path: "sum.js") { blame { spans { from subject version { number } delivery { id } } } }`;
  expect((await read(`snapshot(at: "${delivery.commit}") { ${BLAME} }`)).snapshot.delivery).toEqual({
    id: delivery.id,
  });

  await task.merge();
  const merged = await read(`${OUTSIDE} snapshot(at: "v1") { ${BLAME} }
    version(number: 1) { available followsOutsideCommits ${OUTSIDE} }
    comparison(from: "v1", to: "v0") { files { edges { node { path status } } } patch(path: "notes.txt") { text } }`);

  expect(merged.outsideCommits).toBeNull();
  expect(merged.version).toMatchObject({ available: true, followsOutsideCommits: true });
  expect(subjects(merged.version)).toEqual(["Notes", "Comment"]);
  expect(merged.snapshot.entry.blame.spans).toMatchObject([
    { from: 1, subject: "Comment", version: null, delivery: null },
    { from: 2, version: { number: 1 }, delivery: { id: delivery.id } },
  ]);
  expect(nodes(merged.comparison.files)).toEqual([
    { path: "notes.txt", status: "DELETED" },
    { path: "sum.js", status: "MODIFIED" },
  ]);
  expect(merged.comparison.patch.text).toContain("\n-x\n");
  await expect(read('snapshot(at: "v2") { commit }')).rejects.toThrow("sample has no v2");
  await expect(read('snapshot(at: "--all") { commit }')).rejects.toThrow("Name a version");

  repository.git("reset", "--hard", start);
  expect((await read(OUTSIDE)).outsideCommits).toMatchObject({ available: true, count: 0, rewritten: true });

  rmSync(join(repository.path, ".git/objects", delivery.commit.slice(0, 2), delivery.commit.slice(2)));
  const lost = await read(`${OUTSIDE} versions { edges { node { available } } }`);

  expect(nodes(lost.versions)).toEqual([{ available: true }, { available: false }]);
  expect(lost.outsideCommits.available).toBe(false);
  await expect(read('snapshot(at: "v1") { commit }')).rejects.toThrow("history is unavailable");
});
