import { randomUUID } from "node:crypto";
import { ExpectedError } from "../../errors.ts";
import type { Turn } from "../engine.ts";
import { paragraphs, quoted } from "../quoting.ts";
import type { Tool, ToolResult } from "../tools/tool.ts";
import { type Answer, ask, jsonOf } from "./ask.ts";
import type { OneShotHost } from "./host.ts";
import { numberedSource } from "./numbered-source.ts";
import reviewerPrompt from "./reviewer.md?raw";

/** Asks for a review and hands it to the tool that takes every review, which also says when the repairs are used up. */
export async function review(
  host: OneShotHost,
  turn: Turn,
  folder: string,
  briefing: string,
  desk: Tool,
): Promise<void> {
  const source = await numberedSource(folder, host.promptChars - briefing.length);

  // A reviewer that cannot open a file must not approve a change unseen.
  if ("unfit" in source) {
    throw new ExpectedError(
      `This change does not fit a one-shot reviewer's prompt of ${host.promptChars} characters: it ran out at ${source.unfit}. Use a reviewer with another engine, or split the task.`,
    );
  }

  const question = { instructions: host.instructions(reviewerPrompt), schema: desk.parameters };
  let result: ToolResult | undefined;

  while (!result?.endsTurn) {
    const repair = result && `${quoted("your_last_answer_was_refused", result.output)}\n\nAnswer again, in JSON.`;
    const answer = await ask(host, turn, { ...question, prompt: paragraphs(briefing, source.text, repair) });

    result = await submit(turn, desk, answer);
  }
}

async function submit(turn: Turn, desk: Tool, answer: Answer): Promise<ToolResult> {
  const callId = randomUUID();
  const json = jsonOf(answer);
  const input = "value" in json ? json.value : undefined;
  const refusal = "problem" in json ? desk.malformed?.(answer.text, json.problem) : undefined;
  const result = refusal ?? (await desk.run(input, { id: callId, signal: turn.signal }));

  answer.record(result.failed ? result.output : null);
  turn.emit(
    { type: "tool-started", callId, name: desk.name, subject: desk.subject(input) },
    { type: "tool-finished", callId, result },
  );

  return result;
}
