import type { EngineEvent, Turn } from "../engine.ts";
import type { Tool, ToolResult } from "../tools/tool.ts";
import { type Call, malformationOf, resultMessage } from "./transcript.ts";

export async function runCall(turn: Turn, call: Call): Promise<ToolResult> {
  const tool = toolFor(turn, call);
  const malformation = malformationOf(call);

  if (!tool) {
    const choice = turn.tools.map(({ name }) => name).join(", ") || "none";

    return { output: `There is no tool named ${call.toolName}. Your tools: ${choice}.`, failed: true };
  }

  if (malformation) {
    const { rawArguments, problem } = malformation;

    return tool.malformed?.(rawArguments, problem) ?? { output: `The call was not run. ${problem}`, failed: true };
  }

  return tool.run(call.input, { id: call.toolCallId, signal: turn.signal });
}

export function callStarted(turn: Turn, call: Call): EngineEvent {
  const subject = toolFor(turn, call)?.subject(call.input) ?? "";

  return { type: "tool-started", callId: call.toolCallId, name: call.toolName, subject };
}

export function callFinished(call: Call, result: ToolResult): EngineEvent[] {
  return [
    { type: "tool-finished", callId: call.toolCallId, result },
    { type: "transcript", message: resultMessage(call, result) },
  ];
}

/** Answers calls without running them, since providers refuse a conversation in which a call has no result. */
export function callsClosed(turn: Turn, calls: Call[], output: string): EngineEvent[] {
  return calls.flatMap((call) => [callStarted(turn, call), ...callFinished(call, { output, failed: true })]);
}

function toolFor(turn: Turn, call: Call): Tool | undefined {
  return turn.tools.find((tool) => tool.name === call.toolName);
}
