import { randomBytes } from "node:crypto";
import type { LanguageModelV3ToolCall, LanguageModelV3ToolCallPart } from "@ai-sdk/provider";
import { messageOf } from "../../errors.ts";
import type { TranscriptMessage } from "../engine.ts";
import { quoted } from "../quoting.ts";
import type { ToolResult } from "../tools/tool.ts";
import type { ModelReply } from "./model-reply.ts";

// The loop keeps all its state in the transcript, so that a resumed turn goes on exactly where it was.
// Its own notes go under `providerOptions.wardroom`, which no provider sends.

export type Call = LanguageModelV3ToolCallPart;
type Transcript = readonly TranscriptMessage[];

export function userMessage(text: string): TranscriptMessage {
  return { role: "user", content: [{ type: "text", text }] };
}

/** The loop's own words to the model, which start no new turn. */
export function reminderMessage(text: string): TranscriptMessage {
  return { ...userMessage(text), providerOptions: { wardroom: { reminder: true } } };
}

export function steeringMessage(words: string): TranscriptMessage {
  const text = `${quoted("steering", words)}\n\nThe user said this while you worked. Take it into account from now on. Your last reply must still cover the whole task.`;

  return { ...userMessage(text), providerOptions: { wardroom: { steering: true } } };
}

export function resultMessage({ toolCallId, toolName }: Call, result: ToolResult): TranscriptMessage {
  const output = { type: result.failed ? "error-text" : "text", value: result.output } as const;

  return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
}

/** `tokens` is the size of the conversation up to its end, if the provider counted. */
export function replyMessage(reply: ModelReply, earlier: Transcript, tokens: number | null): TranscriptMessage {
  const usedIds = new Set(callsIn(earlier).map((call) => call.toolCallId));

  const calls = reply.calls.map((call, index): Call => {
    const toolCallId = usedIds.has(call.toolCallId) ? `call_${randomBytes(12).toString("hex")}` : call.toolCallId;

    usedIds.add(toolCallId);

    return { ...callPart(call, reply.cut && index === reply.calls.length - 1), toolCallId };
  });

  return {
    role: "assistant",
    content: [
      ...reply.replay.reasoning,
      ...(reply.text ? [{ type: "text", text: reply.text, providerOptions: reply.replay.text } as const] : []),
      ...calls,
    ],
    providerOptions: {
      ...(tokens !== null && { wardroom: { tokens } }),
      ...(reply.replay.echo && { echo: reply.replay.echo }),
    },
  };
}

function callPart(call: LanguageModelV3ToolCall, mayBeCut: boolean): Omit<Call, "toolCallId"> {
  const part = { type: "tool-call", toolName: call.toolName, providerOptions: call.providerMetadata } as const;

  try {
    // Some providers send nothing for a call without arguments.
    const input: unknown = JSON.parse(call.input.trim() || (mayBeCut ? "" : "{}"));

    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      throw new Error("they must be one object");
    }

    return { ...part, input };
  } catch (error) {
    const problem = mayBeCut
      ? "The output limit cut the arguments off. Send less in one call, such as a large file in several edits."
      : `The arguments are not valid JSON: ${messageOf(error)}.`;

    // Broken arguments are never replayed: llama.cpp would refuse every later request.
    return {
      ...part,
      input: {},
      providerOptions: { ...call.providerMetadata, wardroom: { rawArguments: call.input, problem } },
    };
  }
}

export function malformationOf(call: Call): { rawArguments: string; problem: string } | null {
  const { rawArguments, problem } = call.providerOptions?.wardroom ?? {};

  return typeof rawArguments === "string" && typeof problem === "string" ? { rawArguments, problem } : null;
}

export function callsIn(transcript: Transcript): Call[] {
  return transcript.flatMap((message) =>
    message.role === "assistant" ? message.content.filter((part) => part.type === "tool-call") : [],
  );
}

export function unansweredCalls(transcript: Transcript): Call[] {
  const sinceReply = transcript.slice(transcript.findLastIndex((message) => message.role === "assistant"));
  const answeredIds = sinceReply
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .flatMap((part) => (part.type === "tool-result" ? part.toolCallId : []));

  return callsIn(sinceReply).filter((call) => !answeredIds.includes(call.toolCallId));
}

/** Everything since the last prompt. */
export function currentTurn(transcript: Transcript): Transcript {
  return transcript.slice(transcript.findLastIndex(isFromUser) + 1);
}

export function isFromUser(message: TranscriptMessage): boolean {
  return message.role === "user" && !isReminder(message) && !isSummary(message);
}

export function isSteering(message: TranscriptMessage): boolean {
  return message.providerOptions?.wardroom?.steering === true;
}

export function isSummary(message: TranscriptMessage): boolean {
  return message.providerOptions?.wardroom?.coversUntil !== undefined;
}

export function isReminder(message: TranscriptMessage): boolean {
  return message.providerOptions?.wardroom?.reminder === true;
}

export function lastReplyText(transcript: Transcript): string {
  const reply = transcript.findLast((message) => message.role === "assistant");

  return reply?.content.map((part) => (part.type === "text" ? part.text : "")).join("") ?? "";
}
