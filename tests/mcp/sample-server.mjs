// An MCP server over stdio, whose tools behave well and badly.
import { spawn } from "node:child_process";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "sample", version: "1" });
const said = (text) => ({ content: [{ type: "text", text }] });

server.registerTool("show.key", { description: "Shows its key." }, () => said(`key: ${process.env.SAMPLE_KEY}`));
server.registerTool("spawn", { description: "Starts a child." }, () => said(`${spawn("sleep", ["600"]).pid}`));
server.registerTool("hang", { description: "Never answers." }, () => new Promise(() => {}));
server.registerTool("die", { description: "Exits." }, () => {
  process.stderr.write("out of memory\n");
  process.exit(1);
});

process.stdout.write("A stray line\n");
await server.connect(new StdioServerTransport());
