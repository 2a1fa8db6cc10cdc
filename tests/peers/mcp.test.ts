import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { callsOf, developerRequests } from "../support/developer.ts";
import { isRunning } from "../support/processes.ts";
import { call, FIXED_SUM, inTurn, write } from "../support/replies.ts";
import { scratchFolder } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";
import { peer } from "./programs.ts";

// Its tool gzip-file-as-resource fetches from the internet, and must never be called here.
const { path, test } = peer("mcp-server-everything", "WARDROOM_MCP_EVERYTHING");

test("a developer uses the reference MCP server over stdio", async () => {
  const pidFile = join(scratchFolder(), "pid");
  const workspace = await startWorkspace({
    env: { WARDROOM_API_KEY: "the-model-key" },
    roles: {
      developer: inTurn(
        call("all__get-sum", { a: 1, b: 2 }),
        call("all__get-sum", { a: "one" }),
        call("all__get-env", {}),
        call("all__get-roots-list", {}),
        call("all__get-tiny-image", {}),
        write("sum.js", FIXED_SUM),
      ),
    },
  });
  await workspace.mutate("addMcpServer", {
    name: "all",
    transport: "STDIO",
    address: `echo $$ > "${pidFile}"; exec "${path}" stdio`,
    secrets: [{ name: "SERVICE_KEY", value: "a-very-private-key" }],
  });

  const { view } = await workspace.settledTask();
  const [sum, invalid, environment, roots, image] = callsOf(view);
  const offered = developerRequests(workspace)[0].body.tools.find((tool) => tool.function.name === "all__get-sum");

  expect(view.state).toBe("AWAITING_ACCEPTANCE");
  expect(offered.function.parameters.required).toEqual(["a", "b"]);
  expect(sum).toMatchObject({ status: "SUCCEEDED", output: expect.stringContaining("is 3") });
  expect(invalid.status).toBe("FAILED");
  expect(environment.output).toContain('"SERVICE_KEY": "[secret]"');
  expect(environment.output).not.toContain("WARDROOM_");
  expect(roots.output).toContain(view.worktreePath);
  expect(image.output).toContain("[image/png content");
  expect(isRunning(readFileSync(pidFile, "utf8").trim())).toBe(false);
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  return port;
}

test("the reference MCP server is checked and used over HTTP", async () => {
  const port = await freePort();
  const server = spawn(path, ["streamableHttp"], {
    env: { ...process.env, PORT: String(port) },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let said = "";

  onTestFinished(() => void server.kill("SIGKILL"));
  server.stderr.on("data", (chunk) => {
    said += chunk;
  });
  await expect.poll(() => said).toContain("listening");

  const workspace = await startWorkspace({ roles: { developer: inTurn(call("all__echo", { message: "héllo" })) } });
  const address = `http://127.0.0.1:${port}/mcp`;
  const { id } = await workspace.mutate("addMcpServer", { name: "all", transport: "HTTP", address });
  const check = await workspace.mutate("checkMcpServer", { id }, "... on McpCheck { problem tools { name } }");

  expect(check).toMatchObject({ problem: null, tools: expect.arrayContaining([{ name: "all__echo" }]) });
  expect(callsOf((await workspace.settledTask()).view)).toMatchObject([{ output: "Echo: héllo" }]);
});
