import { randomUUID } from "node:crypto";
import type { ToolCallUpdate } from "@agentclientprotocol/sdk";
import * as z from "zod";
import type { EngineEvent } from "../engine.ts";
import { jsonIn } from "../json-reply.ts";
import { paragraphs, quoted } from "../quoting.ts";
import type { Tool, ToolResult } from "../tools/tool.ts";

export const SERVER_NAME = "wardroom";

/** Wardroom's own tools, as an outside agent reaches them: over MCP, or by JSON at the end of a reply. */
export interface LentTools {
  tools: readonly Tool[];
  /** `isAwaited` tells, once there is a result, whether the agent is still there to hear it. */
  call(name: string, input: unknown, isAwaited: () => boolean): Promise<ToolResult>;
  /** Waits for the results that the agent has not heard, such as the answer to a question that it gave up on. */
  takeUnheard(): Promise<string[]>;
  /** A tool has ended the turn. */
  isDone(): boolean;
}

export interface Lender {
  signal: AbortSignal;
  emit(event: EngineEvent): void;
  onDone(): void;
  onFailure(error: unknown): void;
}

export function lendTools(tools: readonly Tool[], { signal, emit, onDone, onFailure }: Lender): LentTools {
  const unheard = new Map<Promise<ToolResult>, string>();
  let done = false;

  async function run(name: string, input: unknown): Promise<ToolResult> {
    const tool = tools.find((candidate) => candidate.name === name);
    if (done) return { output: "Your work is recorded. Call no more tools, and end your turn.", failed: true };
    if (!tool) return { output: `Wardroom has no tool named ${name} for you.`, failed: true };

    const id = randomUUID();
    emit({ type: "tool-started", callId: id, name, subject: tool.subject(input) });

    const result = await tool.run(input, { id, signal });
    // The prompt that this call belongs to may not be recorded yet, and an earlier one must not take the blame.
    emit({ type: "tool-finished", callId: id, result: { ...result, rejectsReply: false } });

    if (result.endsTurn) {
      done = true;
      onDone();
    }

    return result;
  }

  function call(name: string, input: unknown, isAwaited: () => boolean): Promise<ToolResult> {
    const result = run(name, input);

    unheard.set(result, name);
    result.then(() => isAwaited() && unheard.delete(result), onFailure);

    return result;
  }

  function takeUnheard(): Promise<string[]> {
    const calls = [...unheard];
    unheard.clear();

    return Promise.all(calls.map(async ([result, name]) => quoted(`${name}_result`, (await result).output)));
  }

  return { tools, call, takeUnheard, isDone: () => done };
}

export function toolGuide(tools: readonly Tool[], overMcp: boolean): string | null {
  if (tools.length === 0) return null;
  if (overMcp) return `The MCP server "${SERVER_NAME}" has these tools: ${tools.map(({ name }) => name).join(", ")}.`;

  return paragraphs(
    "To call one of the following tools, end your reply with a block like this. Its result is your next prompt.",
    '```json\n{"tool": "NAME", "arguments": {}}\n```',
    ...tools.map(({ name, description, parameters }) => `${name}: ${description}\n${JSON.stringify(parameters)}`),
  );
}

const writtenCall = z.strictObject({ tool: z.string(), arguments: z.record(z.string(), z.unknown()) });

/** The call that a reply is, or ends with. The tool validates its arguments. */
export function callInReply(reply: string): z.infer<typeof writtenCall> | undefined {
  const lines = reply.trim().split("\n");
  const opening = lines.findLastIndex((line) => line.trim() === "```json");
  const json = opening !== -1 && lines.at(-1)?.trim() === "```" ? lines.slice(opening + 1, -1).join("\n") : reply;
  const read = jsonIn(json);

  return "value" in read && /\}[\s`]*$/.test(json) ? writtenCall.safeParse(read.value).data : undefined;
}

/** Whether the agent is telling of a call to a lent tool. Each agent prefixes the server's name in its own way. */
export function isLentCall(tools: readonly Tool[], { kind, name, title }: ToolCallUpdate): boolean {
  const spellings = tools.flatMap((tool) => [`${SERVER_NAME}_${tool.name}`, `mcp__${SERVER_NAME}__${tool.name}`]);

  return (kind ?? "other") === "other" && spellings.includes(name ?? title ?? "");
}
