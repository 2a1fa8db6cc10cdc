import type { JSONSchema7 } from "@ai-sdk/provider";
import type { ModelCallRecord, Turn } from "../engine.ts";
import { type JsonReply, jsonIn } from "../json-reply.ts";
import { promptEvents, withImageBytes } from "../native/attachments.ts";
import { requestReply } from "../native/model-reply.ts";
import type { OneShotHost } from "./host.ts";

export interface Question {
  instructions: string;
  prompt: string;
  /** Without one, the answer is free text. */
  schema?: JSONSchema7;
}

export interface Answer {
  text: string;
  /** The output limit ended it. */
  cut: boolean;
  /** Records the call once its answer is judged: as rejected, if there is a problem. */
  record(problem: string | null): void;
}

export const CUT_OFF = "The model's output limit cut the reply off.";

/** One call with no tools. */
export async function ask(host: OneShotHost, turn: Turn, { instructions, prompt, schema }: Question): Promise<Answer> {
  const calls: ModelCallRecord[] = [];
  const events = await promptEvents(prompt, turn.attachments ?? [], [], host.acceptsImages);
  const messages = events.flatMap((event) => (event.type === "transcript" ? event.message : []));
  turn.emit(...events.filter(({ type }) => type === "notice"));

  const reply = await requestReply(
    host.stream,
    {
      prompt: [{ role: "system", content: instructions }, ...(await withImageBytes(messages, host.acceptsImages))],
      responseFormat: schema && { type: "json", name: "answer", schema },
    },
    turn,
    (call) => calls.push(call),
  );

  function record(problem: string | null): void {
    const verdict = problem !== null && !reply.cut ? ({ outcome: "REJECTED", problem } as const) : {};
    const reasoning = `${reply.reasoning}\n\n${reply.thinking}`.trim();

    turn.emit(...calls.map((call) => ({ type: "model-call", call: { ...call, ...verdict } }) as const));
    if (reasoning) turn.emit({ type: "reasoning", text: reasoning });
  }

  return { text: reply.text, cut: reply.cut, record };
}

/** A reply that was cut off is refused even if it parses, since nobody knows what is missing. */
export function jsonOf({ text, cut }: Answer): JsonReply {
  return cut ? { problem: CUT_OFF } : jsonIn(text);
}
