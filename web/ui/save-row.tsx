import { createEffect, createSignal, type JSX, on, Show } from "solid-js";
import { Muted } from "./layout.tsx";
import { SubmitRow } from "./submit-row.tsx";

interface SaveRowProps {
  changed: boolean;
  mutation: { pending: () => boolean; error: () => string | undefined };
}

/** The end of a settings form. */
export function SaveRow(props: SaveRowProps): JSX.Element {
  const [tried, setTried] = createSignal(false);
  createEffect(on(props.mutation.pending, (pending) => setTried(!pending), { defer: true }));

  return (
    <SubmitRow label="Save" disabled={!props.changed} busy={props.mutation.pending()} error={props.mutation.error()}>
      <span role="status">
        <Show when={tried() && !props.changed && !props.mutation.error()}>
          <Muted>Saved</Muted>
        </Show>
      </span>
    </SubmitRow>
  );
}
