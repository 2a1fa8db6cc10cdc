import { homedir } from "node:os";
import type { McpConnection, McpTarget } from "../agents/mcp/connection.ts";
import { mcpTools } from "../agents/mcp/mcp-tools.ts";
import type { CommandSpec } from "../agents/runner/runner.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { ExpectedError } from "../errors.ts";
import type { Services } from "../runs/services.ts";
import type { McpServer } from "../tables/mcp-servers.ts";
import { presentServer } from "./commands.ts";
import { redactor, secretsOf } from "./secrets.ts";

export interface OpenServer extends Pick<McpConnection, "close"> {
  tools: Tool[];
}

interface Use {
  root: string | null;
  signal: AbortSignal;
  track: CommandSpec["track"];
}

export async function openServer({ keys, runner }: Services, server: McpServer, use: Use): Promise<OpenServer> {
  const { name, transport, address } = server;
  const secrets = secretsOf(keys, server);

  // It runs outside the sandbox, so never in a worktree, where an agent could plant what it would load.
  const start = () => runner.open({ command: address, folder: homedir(), variables: secrets, track: use.track });
  const reach = transport === "STDIO" ? { start } : { url: address, headers: secrets };
  const target: McpTarget = { name, reach, root: use.root, redact: redactor(secrets) };

  // The SDK is slow to load, and most workspaces never need it.
  const { connectMcp } = await import("../agents/mcp/connection.ts");
  const connection = await connectMcp(target, use.signal);

  return { tools: mcpTools(target, connection), close: connection.close };
}

export interface McpCheck {
  tools: Pick<Tool, "name" | "description">[];
  problem: string | null;
}

/** Connects, lists the tools and hangs up. It calls none of them. */
export async function checkMcpServer(services: Services, id: number): Promise<McpCheck> {
  const server = presentServer(services.store, { id });
  // A check belongs to no step. Should Wardroom die during one, the program meets the end of its input.
  const use = { root: null, signal: new AbortController().signal, track: () => () => {} };

  try {
    const { tools, close } = await openServer(services, server, use);
    await close();

    return { tools, problem: null };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;

    return { tools: [], problem: error.message };
  }
}
