import { createEffect, createSignal, type JSX, on, Show } from "solid-js";
import { Button } from "./button.tsx";
import { ErrorText } from "./feedback.tsx";
import { Muted, Row } from "./layout.tsx";

interface SaveRowProps {
  changed: boolean;
  mutation: { pending: () => boolean; error: () => string | undefined };
}

/** The end of a settings form. */
export function SaveRow(props: SaveRowProps): JSX.Element {
  const [tried, setTried] = createSignal(false);
  createEffect(on(props.mutation.pending, (pending) => setTried(!pending), { defer: true }));

  return (
    <>
      <ErrorText message={props.mutation.error()} />
      <Row gap={3}>
        <Button type="submit" look="primary" disabled={!props.changed} busy={props.mutation.pending()}>
          Save
        </Button>
        <span role="status">
          <Show when={tried() && !props.changed && !props.mutation.error()}>
            <Muted>Saved</Muted>
          </Show>
        </span>
      </Row>
    </>
  );
}
