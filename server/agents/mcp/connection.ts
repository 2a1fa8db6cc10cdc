import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type CallToolResult,
  ErrorCode,
  ListRootsRequestSchema,
  McpError,
  type Tool as RemoteTool,
} from "@modelcontextprotocol/sdk/types.js";
import { ExpectedError, messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { Program } from "../runner/runner.ts";
import { programTransport } from "./program-transport.ts";

const MAX_CAUSE_CHARS = 500;
const FAREWELL_MS = 2000;

export interface McpTarget {
  name: string;
  reach: { start(): Promise<Program> } | { url: string; headers: Record<string, string> };
  /** The folder that the server is told the work is in. */
  root: string | null;
  /** Takes the server's secrets out of what it says. */
  redact(text: string): string;
}

export interface McpConnection {
  tools: RemoteTool[];
  call(tool: string, input: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult>;
  close(): Promise<void>;
}

/** Connects and lists the tools. This and `call` reject with an ExpectedError, or with the signal's reason. */
export async function connectMcp(target: McpTarget, signal: AbortSignal): Promise<McpConnection> {
  const client = new Client({ name: "wardroom", version: "1" }, { capabilities: { roots: {} } });
  const roots = target.root === null ? [] : [{ uri: pathToFileURL(target.root).href }];
  const link = await openLink(target.reach);

  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots }));

  async function bounded<Result>(
    timeoutMs: number,
    outer: AbortSignal,
    work: (options: { signal: AbortSignal; timeout: number }) => Promise<Result>,
  ): Promise<Result> {
    const stop = new AbortController();
    const abort = () => stop.abort();
    const timer = setTimeout(abort, timeoutMs);

    outer.addEventListener("abort", abort);

    try {
      outer.throwIfAborted();

      // The SDK waits for a notification's delivery with no deadline, so the signal alone is not enough.
      return await Promise.race([work({ signal: stop.signal, timeout: 2 * timeoutMs }), rejectionOn(stop.signal)]);
    } catch (error) {
      outer.throwIfAborted();

      const cause = stop.signal.aborted
        ? `did not answer within ${timeoutMs / 1000} seconds.`
        : await describe(error, link, target);

      throw new ExpectedError(`The MCP server ${target.name} ${cause}`);
    } finally {
      clearTimeout(timer);
      outer.removeEventListener("abort", abort);
    }
  }

  async function close(): Promise<void> {
    await link.end();
    await client.close();
  }

  try {
    const tools = await bounded(limits.mcpConnectMs, signal, async (options) => {
      await client.connect(link.transport, options);

      return client.getServerCapabilities()?.tools ? listTools(client, options) : [];
    });

    const call: McpConnection["call"] = (name, input, callSignal) =>
      bounded(limits.mcpCallMs, callSignal, (options) =>
        client.callTool({ name, arguments: input }, undefined, options),
      ) as Promise<CallToolResult>;

    return { tools, call, close };
  } catch (error) {
    await close();
    throw error;
  }
}

interface Link {
  transport: Transport;
  program?: Program;
  end(): Promise<void>;
}

async function openLink(reach: McpTarget["reach"]): Promise<Link> {
  if ("start" in reach) {
    const program = await reach.start();

    return { transport: programTransport(program), program, end: program.end };
  }

  const transport = new StreamableHTTPClientTransport(new URL(reach.url), { requestInit: { headers: reach.headers } });

  // A server that misses the farewell lets the session expire.
  const end = () =>
    Promise.race([transport.terminateSession(), rejectionOn(AbortSignal.timeout(FAREWELL_MS))]).catch(() => {});

  return { transport, end };
}

async function listTools(client: Client, options: { signal: AbortSignal }): Promise<RemoteTool[]> {
  const tools: RemoteTool[] = [];
  let cursor: string | undefined;

  do {
    const page = await client.listTools({ cursor }, options);

    tools.push(...page.tools);
    cursor = page.nextCursor;
  } while (cursor && tools.length <= limits.maxMcpTools);

  return tools;
}

function rejectionOn(signal: AbortSignal): Promise<never> {
  return new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

async function describe(error: unknown, { program }: Link, { redact }: McpTarget): Promise<string> {
  const readable = (text: string) => stripVTControlCharacters(redact(text)).replaceAll("\0", "").trim();
  const isClosed = error instanceof McpError && error.code === ErrorCode.ConnectionClosed;

  if (program && (isClosed || program.output.closed)) {
    await program.end();

    const lastWords = readable(program.errorOutput()).slice(-MAX_CAUSE_CHARS).toWellFormed();

    return `has stopped.${lastWords && ` Its last words: ${lastWords}`}`;
  }

  const { cause, code } = error as { cause?: unknown; code?: unknown };
  const status = typeof code === "number" && code >= 300 ? ` with HTTP ${code}` : "";

  return `failed${status}: ${readable(messageOf(cause ?? error))
    .slice(0, MAX_CAUSE_CHARS)
    .toWellFormed()}`;
}
