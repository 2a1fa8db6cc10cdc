import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { apiClient, nodes } from "../support/client.ts";
import { FIXED_SUM } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";

const BIN = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

test("another agent reads, sends and starts a task, and neither its tools nor its token can merge", async () => {
  const workspace = await startWorkspace();
  const { repository } = await workspace.addProject();
  const base = repository.head();

  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", "--data", workspace.data] }),
  );
  onTestFinished(() => client.close());

  async function use(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return isError ? { refused: content[0].text } : JSON.parse(content[0].text);
  }

  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    "send_message",
    "start_task",
  ]);

  const project = (await use("list_projects")).projects[0].address;
  const room = (await use("list_rooms")).rooms.find((one) => one.project === project).name;
  await use("send_message", { room, body: "On my way", intent: "note" });
  expect((await use("read_room", { room })).messages.at(-1)).toMatchObject({
    author: "You via wardroom mcp",
    body: "On my way",
  });
  expect((await use("start_task", { project, goal: "Fix sum", allowCommands: true })).refused).toContain(
    "allowCommands",
  );

  const { task } = await use("start_task", { project, goal: "Fix sum" });
  await workspace.task(task.id).settled();
  const { pullRequest } = await use("read_pull_request", { project, number: 1 });
  expect(pullRequest).toMatchObject({ files: [{ path: "sum.js" }], review: { verdict: "approve" }, blockers: [] });
  expect((await use("read_diff", { project, number: 1, path: "sum.js" })).diff).toContain(`+${FIXED_SUM}`);
  expect(await use("read_task", { project, number: 9 })).toEqual({ refused: "sample has no task 9." });

  const token = readFileSync(join(workspace.data, "mcp-token"), "utf8").trim();
  const narrow = apiClient(() => ({ url: workspace.server().url, token }));
  const merge = await narrow.attempt("mergeWhenReady", { id: pullRequest.id, commit: pullRequest.commit });
  expect(merge.__typename).toBe("ForbiddenError");
  expect(repository.head()).toBe(base);

  const [{ id }] = nodes((await workspace.query("{ tokens { edges { node { id } } } }")).tokens);
  await workspace.mutate("revokeToken", { id });
  expect((await use("list_tasks", { project })).refused).toContain("revoked");
});
