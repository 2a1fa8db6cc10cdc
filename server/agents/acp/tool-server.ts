import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { McpServer } from "@agentclientprotocol/sdk";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CallToolRequestSchema,
  CancelledNotificationSchema,
  ListToolsRequestSchema,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { isSecret } from "../../secrets.ts";
import { type LentTools, SERVER_NAME } from "./lent-tools.ts";

export interface ToolServer {
  /** What the agent needs to connect. */
  address: McpServer;
  close(): void;
}

/** Serves one turn's tools over MCP on a loopback port of its own. Its secret opens nothing else, and ends with it. */
export async function serveTools(lent: LentTools): Promise<ToolServer> {
  const authorization = `Bearer ${randomBytes(32).toString("base64url")}`;
  const cancelled = new Set<RequestId | undefined>();

  const http = createServer((request, response) => {
    if (!isSecret(request.headers.authorization ?? "", authorization)) response.writeHead(401).end();
    else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
    else answer(lent, cancelled, request, response).catch(() => response.destroy());
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  return {
    address: {
      type: "http",
      name: SERVER_NAME,
      url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`,
      headers: [{ name: "Authorization", value: authorization }],
    },
    close: () => http.close().closeAllConnections(),
  };
}

/** Without sessions, the SDK wants a server for each request. */
async function answer(
  lent: LentTools,
  cancelled: Set<RequestId | undefined>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const server = new Server({ name: SERVER_NAME, version: "1" }, { capabilities: { tools: {} } });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: lent.tools.map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters })),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId }) => {
    const isAwaited = () => !cancelled.delete(requestId) && !response.closed;
    const { output, failed } = await lent.call(params.name, params.arguments ?? {}, isAwaited);

    return { content: [{ type: "text", text: output }], isError: failed };
  });
  server.setNotificationHandler(CancelledNotificationSchema, ({ params }) => void cancelled.add(params.requestId));

  response.once("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}
