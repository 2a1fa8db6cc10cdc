import type { JSX } from "solid-js";
import { Unseen } from "./status.tsx";

interface TypeAheadProps {
  value: string;
  onInput: (text: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** Takes the keys for a field that is still loading, so that they reach neither another field nor a shortcut. */
export function TypeAhead(props: TypeAheadProps): JSX.Element {
  return (
    <Unseen>
      <textarea
        ref={(field) => queueMicrotask(() => field.focus({ preventScroll: true }))}
        data-type-ahead
        aria-label="Early keys"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
        onKeyDown={(event) => props.onKeyDown?.(event)}
      />
    </Unseen>
  );
}
