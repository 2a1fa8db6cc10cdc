import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { limits } from "../../server/limits.ts";
import { configure } from "../engines/fixtures.ts";
import { callsOf, developerRequests, noticesOf } from "../support/developer.ts";
import { useLimits } from "../support/limits.ts";
import { isListed, isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const SAMPLE = `"${process.execPath}" "${join(import.meta.dirname, "sample-server.mjs")}"`;
const KEY = "a-very-private-key";

const addProgram = (workspace, name, address, secrets = []) =>
  workspace.mutate("addMcpServer", { name, transport: "STDIO", address, secrets });

const check = (workspace, { id }) =>
  workspace.mutate("checkMcpServer", { id }, "... on McpCheck { problem tools { name } }");

test("a developer calls the servers that it is allowed, whose secrets stay hidden and whose processes end", async () => {
  const workspace = await startWorkspace({
    roles: {
      developer: (request) =>
        inTurn(
          call(
            request.tools.find((name) => name.startsWith("sample__show_key_")),
            {},
          ),
          call("sample__spawn", {}),
          write("sum.js", FIXED_SUM),
        )(request),
    },
  });
  const scratch = scratchFolder();
  await addProgram(workspace, "sample", SAMPLE, [{ name: "SAMPLE_KEY", value: KEY }]);
  await addProgram(workspace, "missing", "no-such-mcp-server");
  await addProgram(workspace, "withheld", `touch "${scratch}/started"`);
  await configure(workspace, "Developer", { mcpServers: ["sample", "missing"] });

  const { view } = await workspace.settledTask();
  const [shown, spawned] = callsOf(view);

  expect(view.state).toBe("AWAITING_ACCEPTANCE");
  expect(shown.output).toBe("key: [secret]");
  expect(spawned.output).toMatch(/^\d+$/);
  expect(isRunning(spawned.output)).toBe(false);
  expect(noticesOf(view)).toEqual([expect.stringMatching(/missing has stopped.*no-such-mcp-server.*not found/s)]);
  expect(readdirSync(scratch)).toEqual([]);
  expect(workspace.model.requests.at(-1).tools.join()).toMatch(/^(?!.*sample__).*submit_review/);

  const holdsKey = ({ name }) => readFileSync(join(workspace.data, name)).includes(KEY);
  const files = readdirSync(workspace.data, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(holdsKey).map(({ name }) => name)).toEqual(["keys.json"]);
});

test("a server that hangs or dies gives a failed result, and the turn goes on", async () => {
  const { mcpCallMs } = limits;
  const calls = ["sample__hang", "sample__die", "sample__spawn"].map((name) => call(name, {}));
  useLimits({ mcpCallMs: 100 });

  function developer(request) {
    // Only the call that hangs is hurried.
    if (request.step > 0) limits.mcpCallMs = mcpCallMs;

    return inTurn(...calls)(request);
  }

  const workspace = await startWorkspace({ roles: { developer } });
  await addProgram(workspace, "sample", SAMPLE);
  await workspace.settledTask();

  expect(developerRequests(workspace).at(-1).results).toEqual([
    "The MCP server sample did not answer within 0.1 seconds.",
    "The MCP server sample has stopped. Its last words: out of memory",
    "The MCP server sample has stopped. Its last words: out of memory",
  ]);
});

test("a check gives up on a program that never answers, and ends it", async () => {
  useLimits({ mcpConnectMs: 100 });
  const workspace = await startWorkspace();
  // The folder's name marks the program from its start, whether or not it gets to run in time.
  const folder = scratchFolder();
  const server = await addProgram(workspace, "silent", `while [ -d "${folder}" ]; do sleep 1; done`);

  expect((await check(workspace, server)).problem).toBe("The MCP server silent did not answer within 0.1 seconds.");
  expect(isListed(folder)).toBe(false);
});

async function httpServer() {
  const http = createServer(async (request, response) => {
    const given = request.headers.authorization;
    if (given !== `Bearer ${KEY}`) return response.writeHead(401).end(`${given} is wrong`);

    const server = new McpServer({ name: "web", version: "1" });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    server.registerTool("ping", {}, () => ({ content: [] }));
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });

  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());

  return `http://127.0.0.1:${http.address().port}/mcp`;
}

test("a server over HTTP gets its headers, which are never shown, never follow it to another host, and go with it", async () => {
  const workspace = await startWorkspace();
  const [address, elsewhere] = await Promise.all([httpServer(), httpServer()]);
  const header = (key) => [{ name: "Authorization", value: `Bearer ${key}` }];
  const input = { name: "web", transport: "HTTP", address, secrets: header("a-mistaken-key") };
  const server = await workspace.mutate("addMcpServer", input, "... on McpServer { id secretNames }");
  const { id } = server;

  expect(server.secretNames).toEqual(["Authorization"]);
  expect((await check(workspace, server)).problem).toMatch(/HTTP 401.*\[secret\] is wrong/);

  await workspace.mutate("updateMcpServer", { id, secrets: header(KEY) });
  await workspace.mutate("updateMcpServer", { id, enabled: false });
  expect(await check(workspace, server)).toMatchObject({ problem: null, tools: [{ name: "web__ping" }] });
  expect((await workspace.attempt("updateMcpServer", { id, address: elsewhere })).field).toBe("secrets");

  for (const [field, value] of [
    ["name", "web"],
    ["name", "two words"],
    ["address", `${address}?key=1`],
    ["address", "localhost/mcp"],
    ["secrets", header("line\nbreak")],
  ]) {
    expect((await workspace.attempt("addMcpServer", { ...input, name: "other", [field]: value })).field).toBe(field);
  }

  await workspace.mutate("removeMcpServer", { id });
  expect((await workspace.query("{ mcpServers { edges { cursor } } }")).mcpServers.edges).toEqual([]);
  expect(readFileSync(join(workspace.data, "keys.json"), "utf8")).not.toContain(KEY);
});
