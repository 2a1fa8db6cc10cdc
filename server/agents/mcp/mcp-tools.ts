import { createHash } from "node:crypto";
import type { JSONSchema7 } from "@ai-sdk/provider";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { ExpectedError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { outputEnds } from "../tools/output-ends.ts";
import { shortened } from "../tools/output-page.ts";
import type { Tool } from "../tools/tool.ts";
import type { McpConnection, McpTarget } from "./connection.ts";

const HASH_CHARS = 8;
const MAX_SUBJECT_CHARS = 2000;

/** A server's tools as a model's, in an order that does not change from one connection to the next. */
export function mcpTools({ name: server, redact }: McpTarget, connection: McpConnection): Tool[] {
  const tools = connection.tools.map(
    (remote): Tool => ({
      name: toolName(server, remote.name),
      description: shortened(redact(remote.description ?? ""), limits.maxMcpDescriptionChars),
      parameters: { properties: {}, ...remote.inputSchema } as JSONSchema7,
      subject: (input) => shortened(JSON.stringify(input), MAX_SUBJECT_CHARS),

      async run(input, { signal }) {
        try {
          const result = await connection.call(remote.name, input as Record<string, unknown>, signal);
          const output = outputEnds();

          output.add(redact(textOf(result)));

          return { output: output.text() || "The tool returned nothing.", failed: result.isError === true };
        } catch (error) {
          if (signal.aborted || !(error instanceof ExpectedError)) throw error;

          return { output: error.message, failed: true };
        }
      },
    }),
  );

  return tools.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function toolName(server: string, tool: string): string {
  const wanted = `${server}__${tool}`;
  const allowed = wanted.replace(/[^\w-]/g, "_");
  if (allowed === wanted && wanted.length <= limits.maxToolNameChars) return wanted;

  const hash = createHash("sha256").update(wanted).digest("hex").slice(0, HASH_CHARS);

  return `${allowed.slice(0, limits.maxToolNameChars - HASH_CHARS - 1)}_${hash}`;
}

function textOf({ content, structuredContent }: CallToolResult): string {
  if (content.length === 0) return structuredContent ? JSON.stringify(structuredContent) : "";

  return content
    .map((part) => {
      if (part.type === "text") return part.text;
      if (part.type === "resource_link") return `${part.name}: ${part.uri}`;
      if (part.type !== "resource") return `[${part.mimeType} content, which cannot be shown to you]`;

      return "text" in part.resource ? part.resource.text : `[${part.resource.uri} is not text]`;
    })
    .join("\n");
}
