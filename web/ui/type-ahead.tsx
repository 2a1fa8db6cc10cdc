import type { JSX } from "solid-js";
import { Unseen } from "./status.tsx";

interface TypeAheadProps {
  value: string;
  onInput: (text: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** It stands for a dialog, so it takes the focus back from a screen that arrives behind it. */
  modal?: boolean;
}

/** Takes the keys for a field that is still loading, so that they reach neither another field nor a shortcut. */
export function TypeAhead(props: TypeAheadProps): JSX.Element {
  const takeFocus = (field: HTMLElement) => queueMicrotask(() => field.focus({ preventScroll: true }));

  return (
    <Unseen>
      <textarea
        ref={takeFocus}
        aria-label="Early keys"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
        onKeyDown={(event) => props.onKeyDown?.(event)}
        onBlur={(event) => props.modal && event.relatedTarget && takeFocus(event.currentTarget)}
      />
    </Unseen>
  );
}
