import { createEffect, createMemo, createSignal, createUniqueId, Index, type JSX, on, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { ComposerRoomFragment, SeatFragment } from "../generated/graphql.ts";
import { isComposing, isSendKey } from "../ui/keys.ts";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "./composer.module.css";
import type { Outbox } from "./outbox.ts";
import { createSuggestions, type Suggestion } from "./suggestions.ts";

interface FieldProps {
  ref: (field: HTMLTextAreaElement) => void;
  room: ComposerRoomFragment;
  members: SeatFragment[];
  outbox: Outbox;
  placeholder: string;
  onSend: (event: Event) => void;
}

const halfTyped = /(?<![\w/])[@#][^\s@#]{0,60}$/u;

/** The composer's text, which completes “@” to a member, and “#” to a project or task. */
export function MessageField(props: FieldProps): JSX.Element {
  let field: HTMLTextAreaElement | undefined;
  const listId = createUniqueId();
  const [caret, setCaret] = createSignal<number>();
  const [dismissed, setDismissed] = createSignal(false);
  const [position, setPosition] = createSignal(0);

  const typed = createMemo(() =>
    dismissed() ? undefined : halfTyped.exec(props.outbox.draft().slice(0, caret() ?? 0))?.[0],
  );
  const suggestions = createSuggestions(typed, props);
  const current = () => Math.min(position(), suggestions().length - 1);
  const currentId = () => (suggestions().length > 0 ? `${listId}-${current()}` : undefined);

  createEffect(on(typed, () => setPosition(0)));
  createEffect(() => document.getElementById(currentId() ?? "")?.scrollIntoView({ block: "nearest" }));

  function follow(): void {
    if (!field) return;

    props.outbox.setDraft(field.value);
    setCaret(field.selectionStart);
  }

  function accept({ reference }: Suggestion): void {
    const end = caret() ?? 0;

    field?.setRangeText(`${reference.label} `, end - (typed()?.length ?? 0), end, "end");
    props.outbox.refer(reference);
    follow();
  }

  /** Whether the key was one for the open list. */
  function steer({ key, shiftKey }: KeyboardEvent): boolean {
    const count = suggestions().length;
    const suggestion = suggestions()[current()];
    if (!suggestion || shiftKey) return false;

    if (key === "ArrowDown") setPosition((current() + 1) % count);
    else if (key === "ArrowUp") setPosition((current() + count - 1) % count);
    else if (key === "Enter" || key === "Tab") accept(suggestion);
    else if (key === "Escape") setDismissed(true);
    else return false;

    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;

    if (steer(event)) event.preventDefault();
    else if (isSendKey(event)) props.onSend(event);
    else if (event.key === "Escape") stepBack(event.currentTarget as HTMLElement);
  }

  /** A room opens with the focus here, so an empty field lets go of it for the single-key shortcuts. */
  function stepBack(field: HTMLElement): void {
    if (props.outbox.repliedTo()) props.outbox.replyTo(null);
    else if (props.outbox.draft() === "") field.blur();
  }

  return (
    <>
      <Show when={suggestions().length > 0}>
        <div id={listId} class={styles.suggestions} role="listbox" aria-label="Suggestions">
          <Index each={suggestions()}>
            {(suggestion, index) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus and takes the keys
              <div
                id={`${listId}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === current()}
                onPointerMove={() => setPosition(index)}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => accept(suggestion())}
              >
                <Dynamic component={suggestion().icon} />
                {suggestion().reference.label.slice(1)}
                <Fill>
                  <Muted>{suggestion().hint}</Muted>
                </Fill>
              </div>
            )}
          </Index>
        </div>
      </Show>
      <textarea
        ref={(element) => {
          field = element;
          props.ref(element);
        }}
        aria-label="Message"
        aria-autocomplete="list"
        aria-controls={currentId() && listId}
        aria-activedescendant={currentId()}
        placeholder={props.placeholder}
        value={props.outbox.draft()}
        onInput={() => {
          setDismissed(false);
          follow();
        }}
        onKeyDown={onKeyDown}
        onKeyUp={follow}
        onClick={follow}
        onBlur={() => setCaret(undefined)}
      />
    </>
  );
}
