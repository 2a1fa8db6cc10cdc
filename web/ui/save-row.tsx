import { createEffect, createSignal, type JSX, on, Show } from "solid-js";
import { Button } from "./button.tsx";
import { handFocusOn } from "./focus.ts";
import { Muted } from "./layout.tsx";
import { SubmitRow } from "./submit-row.tsx";

interface DiscardProps {
  changed: boolean;
  onDiscard: () => void;
  mutation: { pending: () => boolean };
}

interface SaveRowProps extends DiscardProps {
  mutation: { pending: () => boolean; error: () => string | undefined };
}

/** Drops what a form has kept. It is there only while there is something to drop. */
export function DiscardButton(props: DiscardProps): JSX.Element {
  function discard(): void {
    handFocusOn(document.activeElement as HTMLElement);
    props.onDiscard();
  }

  return (
    <Show when={props.changed}>
      <Button look="quiet" disabled={props.mutation.pending()} onClick={discard}>
        Discard
      </Button>
    </Show>
  );
}

/** The end of a settings form. It says when the fields differ from what holds, since edits outlast a visit. */
export function SaveRow(props: SaveRowProps): JSX.Element {
  const [tried, setTried] = createSignal(false);
  createEffect(on(props.mutation.pending, (pending) => setTried(!pending), { defer: true }));

  function discard(): void {
    setTried(false);
    props.onDiscard();
  }

  return (
    <SubmitRow
      label="Save"
      disabled={!props.changed}
      busy={props.mutation.pending()}
      error={props.changed ? props.mutation.error() : undefined}
    >
      <DiscardButton changed={props.changed} onDiscard={discard} mutation={props.mutation} />
      <Show when={props.changed}>
        <Muted>Unsaved changes</Muted>
      </Show>
      <span role="status">
        <Show when={tried() && !props.changed && !props.mutation.error()}>
          <Muted>Saved</Muted>
        </Show>
      </span>
    </SubmitRow>
  );
}
