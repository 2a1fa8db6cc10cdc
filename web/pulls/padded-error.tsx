import { type JSX, Show } from "solid-js";
import { ErrorText } from "../ui/feedback.tsx";
import { Padded } from "../ui/layout.tsx";

/** An error among rows that run from edge to edge. */
export function PaddedError(props: { message: string | undefined }): JSX.Element {
  return (
    <Show when={props.message}>
      <Padded>
        <ErrorText message={props.message} />
      </Padded>
    </Show>
  );
}
