import { createMemo, type JSX, type ParentProps, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { MessageTextFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { createRunOutput } from "../runs/run-output.ts";
import { Muted } from "../ui/layout.tsx";

graphql(`
  fragment MessageText on Message {
    body
    status
    turn { id run { id } }
  }
`);

/** Its children, which show a message's body, or, until it is published, what its author has written so far. */
export function MessageText(props: ParentProps<{ message: MessageTextFragment }>): JSX.Element {
  return (
    <Show when={props.message.status === "STREAMING"} fallback={props.children}>
      <Draft runId={props.message.turn?.run?.id} />
    </Show>
  );
}

function Draft(props: { runId: string | undefined }): JSX.Element {
  const output = createRunOutput(() => props.runId);

  // Live text is cleared a moment before the message is published, and the row must not collapse in between.
  const text = createMemo((earlier: string) => output.TEXT.trim() || earlier, "");

  return (
    <Show when={text()} fallback={<Muted>Writing…</Muted>}>
      <Markdown streaming text={text()} />
    </Show>
  );
}
