import { type Accessor, createMemo } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { MessageTextFragment } from "../generated/graphql.ts";
import { createRunOutput } from "../runs/run-output.ts";

graphql(`
  fragment MessageText on Message {
    body
    status
    turn { id run { id } }
  }
`);

/** What a message's author has written so far. Undefined once it is published. */
export function createDraft(message: Accessor<MessageTextFragment>): Accessor<string | undefined> {
  const isStreaming = () => message().status === "STREAMING";
  if (!isStreaming()) return () => undefined;

  const output = createRunOutput(() => (isStreaming() ? message().turn?.run?.id : undefined));

  // Live text is cleared a moment before the message is published, and the row must not collapse in between.
  return createMemo((earlier) => (isStreaming() ? output.TEXT.trim() || earlier : undefined), "" as string | undefined);
}
