import { readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const INSPECTION = "... on RepositoryInspection { setup { command } checks { command } warnings project { id } }";
const MANIFEST = JSON.stringify(
  { scripts: { test: "vitest", lint: "eslint ." }, devDependencies: { vitest: "4" } },
  null,
  2,
);

test.for([
  [{ "package.json": MANIFEST, "package-lock.json": "{}" }, "npm ci", ["npm run lint", "npm test"]],
  [
    { "package.json": `\uFEFF${MANIFEST.replaceAll("\n", "\r\n")}`, "pnpm-lock.yaml": "" },
    "pnpm install --frozen-lockfile",
    ["pnpm run lint", "pnpm test"],
  ],
  [{ "package.json": '{ "scripts": { "test": "echo \\"Error: no test specified\\" && exit 1" } }' }, undefined, []],
  [
    { "pyproject.toml": "[tool.pytest.ini_options]\r\n[tool.ruff]\r\n", "uv.lock": "" },
    "uv sync --frozen",
    ["uv run ruff check .", "uv run python -m pytest"],
  ],
  [{ "Cargo.toml": "[package]\n" }, "cargo fetch", ["cargo test"]],
  [{ "go.mod": "module sample\n" }, "go mod download", ["go vet ./...", "go test ./..."]],
  [{ Makefile: "lint := yes\r\n.PHONY: check\r\ntest: build\r\n\t./run\r\n" }, undefined, ["make test"]],
])("commands are suggested from a repository's files (%#)", async ([files, setup, checks]) => {
  const workspace = await startWorkspace();
  const found = await workspace.mutate("inspectRepository", { path: createRepository(files).path }, INSPECTION);

  expect([found.setup?.command, found.checks.map(({ command }) => command), found.warnings]).toEqual([
    setup,
    checks,
    [],
  ]);
});

test("a broken manifest is named, and the rest still count", async () => {
  const workspace = await startWorkspace();
  const { path } = createRepository({ "package.json": "{ oops", Makefile: "test:\n" });

  expect(await workspace.mutate("inspectRepository", { path }, INSPECTION)).toMatchObject({
    checks: [{ command: "make test" }],
    warnings: [expect.stringContaining("package.json could not be read")],
  });
});

test("any way of writing a repository's path finds the same project", async () => {
  const workspace = await startWorkspace();
  const { id, repository } = await workspace.addProject({ "src/a.js": "" });
  const link = join(scratchFolder(), "my link");
  symlinkSync(repository.path, link);

  for (const path of [`${repository.path}/src/`, ` "${link}" `]) {
    expect((await workspace.mutate("inspectRepository", { path }, INSPECTION)).project).toEqual({ id });
    expect((await workspace.attempt("addProject", { path })).message).toContain("is already the project");
  }
});

test("a repository with no commits or no branch says so, and can be added once that is settled", async () => {
  const workspace = await startWorkspace();
  const add = (input) => workspace.attempt("addProject", input, "... on RepositoryError { code }");
  const empty = createRepository(undefined, { commit: false });
  const detached = createRepository();
  detached.git("checkout", "--detach");

  expect([(await add({ path: empty.path })).code, (await add({ path: detached.path })).code]).toEqual([
    "NO_COMMITS",
    "DETACHED_HEAD",
  ]);
  expect((await add({ path: empty.path, makeFirstCommit: true })).__typename).toBe("Project");
  expect((await add({ path: detached.path, defaultBranch: "main" })).__typename).toBe("Project");
});

test("a model is saved only after it has answered, and its key only in an owner-only file", async () => {
  const workspace = await startWorkspace({ connected: false });
  const model = await startScriptedModel(() => ({ text: "OK" }), { apiKey: "sk-right" });
  onTestFinished(() => model.close());
  const connect = (apiKey) =>
    workspace.attempt("connectModel", { baseUrl: ` ${model.baseUrl}/chat/completions `, model: "scripted", apiKey });
  const defaultModel = async () =>
    (await workspace.query("{ workspace { defaultModel { provider { baseUrl hasKey } } } }")).workspace.defaultModel;

  expect(await connect("sk-wrong")).toEqual({ __typename: "ModelError", message: expect.stringContaining("refused") });
  expect(await defaultModel()).toBeNull();

  await connect("sk-right\n");
  expect(await defaultModel()).toEqual({ provider: { baseUrl: model.baseUrl, hasKey: true } });
  expect(statSync(join(workspace.data, "keys.json")).mode & 0o777).toBe(0o600);
  expect(readFileSync(join(workspace.data, "wardroom.db-wal")).includes("sk-right")).toBe(false);
});
