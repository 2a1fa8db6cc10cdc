import { messageOf } from "../errors.ts";

export type JsonReply = { value: unknown } | { problem: string };

/** The JSON that a model's reply consists of, or why it is none. */
export function jsonIn(reply: string): JsonReply {
  try {
    // A server that ignores the schema leaves the model free to fence its JSON.
    return { value: JSON.parse(/^```(?:json)?\n(.*)\n```$/s.exec(reply)?.[1] ?? reply) };
  } catch (error) {
    return { problem: `The reply is not valid JSON: ${messageOf(error)}.` };
  }
}
