import { eq } from "drizzle-orm";
import type { Engine, Turn } from "../agents/engine.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { ExpectedError } from "../errors.ts";
import { limits } from "../limits.ts";
import { permits } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import { McpServers, mcpServers } from "../tables/mcp-servers.ts";
import { type OpenServer, openServer } from "./connect.ts";

/** Gives each turn the tools of the servers that the profile allows. They run for as long as the turn does. */
export function withMcpServers(engine: Engine, context: StepContext, profile: Profile): Engine {
  return async (turn) => {
    const use = { root: turn.folder, signal: turn.signal, track: context.track };
    const servers = McpServers.where(context.store, eq(mcpServers.enabled, true)).filter(({ name }) =>
      permits(profile.mcpServers, name),
    );

    const attempts = await Promise.allSettled(servers.map((server) => openServer(context, server, use)));
    const opened = attempts.flatMap((attempt) => (attempt.status === "fulfilled" ? attempt.value : []));

    try {
      turn.signal.throwIfAborted();

      for (const attempt of attempts.filter((attempt) => attempt.status === "rejected")) {
        if (!(attempt.reason instanceof ExpectedError)) throw attempt.reason;

        turn.emit({ type: "notice", text: `Going on without one server's tools. ${attempt.reason.message}` });
      }

      return await engine({ ...turn, tools: [...turn.tools, ...offeredTools(opened, turn)] });
    } finally {
      await Promise.all(opened.map((server) => server.close()));
    }
  };
}

/** Providers refuse a request with too many tools, or with two of one name. */
function offeredTools(opened: OpenServer[], turn: Turn): Tool[] {
  const all = opened.flatMap(({ tools }) => tools);
  const tools = [...new Map(all.map((tool) => [tool.name, tool])).values()];

  if (tools.length > limits.maxMcpTools) {
    const text = `Only the first ${limits.maxMcpTools} MCP tools are offered. Give this agent fewer servers.`;

    turn.emit({ type: "notice", text });
  }

  return tools.slice(0, limits.maxMcpTools);
}
