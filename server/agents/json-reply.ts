import { messageOf } from "../errors.ts";

export type JsonReply = { value: unknown } | { problem: string };

/** An object that opens a line, perhaps behind a fence, and what may follow it on its last. */
const OPENING = /^[ \t]*(?:```\w*[ \t]*)?(?=\{)/m;
const CLOSING = /^[ \t`]*(?:[\r\n]|$)/;

/** The JSON object that a model's reply holds, or why there is none. */
export function jsonIn(reply: string): JsonReply {
  try {
    return { value: JSON.parse(blockIn(reply) ?? reply) };
  } catch (error) {
    return { problem: `The reply is not valid JSON: ${messageOf(error)}.` };
  }
}

/** Models fence their JSON and put prose around it. An object inside a sentence is talk about an answer, and not one. */
function blockIn(reply: string): string | undefined {
  const opening = OPENING.exec(reply);
  const end = reply.lastIndexOf("}") + 1;

  return opening && CLOSING.test(reply.slice(end)) ? reply.slice(opening.index + opening[0].length, end) : undefined;
}
