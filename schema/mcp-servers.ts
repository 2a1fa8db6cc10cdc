import { isNull } from "drizzle-orm";
import { addMcpServer, removeMcpServer, updateMcpServer } from "../server/mcp/commands.ts";
import { checkMcpServer, type McpCheck } from "../server/mcp/connect.ts";
import { McpServers, mcpServers, type mcpTransports } from "../server/tables/mcp-servers.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { McpServerType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { SecretInput } from "./secrets.ts";

const TransportType = enumType<(typeof mcpTransports)[number]>("McpTransport", "How an MCP server is reached.", {
  STDIO: "By a program's standard input and output.",
  HTTP: "By Streamable HTTP.",
});

const ADDRESS = "The shell line that starts it, or its URL.";

McpServerType.implement({
  description: "A Model Context Protocol server, whose tools developers can call.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What restrictions call it. It starts its tools' names." }),
    transport: t.expose("transport", { type: TransportType, description: "How it is reached." }),
    address: t.exposeString("address", { description: ADDRESS }),
    secretNames: t.exposeStringList("secretNames", { description: "The names of its variables or headers." }),
    enabled: t.exposeBoolean("enabled", { description: "Developers are given its tools." }),
    removedAt: t.expose("removedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it was removed, and its secrets forgotten.",
    }),
  }),
});

builder.queryField("mcpServers", (t) =>
  t.field({
    type: McpServerType.connection,
    description: "The workspace's MCP servers.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, mcpServers, isNull(mcpServers.removedAt)),
  }),
);

mutation("addMcpServer", {
  description: "Saves an MCP server, without starting or contacting it.",
  scope: "approve",
  type: McpServerType,
  input: (t) => ({
    name: t.string({ required: true, description: "Up to 24 letters, digits, - or _." }),
    transport: t.field({ type: TransportType, required: true, description: "How it is reached." }),
    address: t.string({ required: true, description: ADDRESS }),
    secrets: t.field({ type: [SecretInput], description: "Its variables or headers." }),
  }),
  resolve: (input, writer, { keys }) => writer.commit((tx) => addMcpServer(tx, keys, input)),
});

mutation("updateMcpServer", {
  description: "Changes an MCP server, from each developer's next turn on. What is left out stays.",
  scope: "approve",
  type: McpServerType,
  ids: { id: McpServers },
  input: (t) => ({
    ...revisedInput(t),
    address: t.string({ description: ADDRESS }),
    secrets: t.field({ type: [SecretInput], description: "Takes the place of all its variables or headers." }),
    enabled: t.boolean({ description: "Whether developers are given its tools." }),
  }),
  resolve: (input, writer, { keys }) => writer.commit((tx) => updateMcpServer(tx, keys, input)),
});

mutation("removeMcpServer", {
  description: "Removes an MCP server, and forgets its secrets.",
  scope: "approve",
  type: McpServerType,
  ids: { id: McpServers },
  input: revisedInput,
  resolve: (input, writer, { keys }) => writer.commit((tx) => removeMcpServer(tx, keys, input)),
});

const ToolType = builder.objectRef<McpCheck["tools"][number]>("McpTool").implement({
  description: "A tool of an MCP server.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What models call it." }),
    description: t.exposeString("description", { description: "What the server says of it." }),
  }),
});

const CheckType = builder.objectRef<McpCheck>("McpCheck").implement({
  description: "What came of connecting to an MCP server.",
  fields: (t) => ({
    tools: t.expose("tools", { type: [ToolType], description: "What it offers." }),
    problem: t.exposeString("problem", { nullable: true, description: "Why it could not be used." }),
  }),
});

mutation("checkMcpServer", {
  description: "Starts or contacts an MCP server, lists its tools and hangs up. It saves nothing and calls no tool.",
  scope: "approve",
  type: CheckType,
  ids: { id: McpServers },
  input: (t) => ({ id: t.id({ required: true, description: "The server." }) }),
  resolve: ({ id }, _writer, services) => checkMcpServer(services, id),
});
