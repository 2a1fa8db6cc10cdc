import { Key } from "@solid-primitives/keyed";
import { type Accessor, createEffect, createSignal, createUniqueId, type JSX, Show, untrack } from "solid-js";
import { ErrorText } from "./feedback.tsx";
import styles from "./finder.module.css";
import { isComposing } from "./keys.ts";
import { Muted } from "./layout.tsx";

/** What was typed before the field existed. */
export interface EarlyKeys {
  text: string;
  entered: boolean;
}

interface FinderProps<Match> {
  label: string;
  placeholder: string;
  listLabel: string;
  early?: EarlyKeys;
  matches: Match[];
  /** The matches are not yet those of what was typed. */
  pending: boolean;
  error: string | undefined;
  note?: JSX.Element;
  onType: (text: string) => void;
  onChoose: (match: Match) => void;
  children: (match: Accessor<Match>) => JSX.Element;
}

const keySteps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A field over its matches, for a bare dialog. The field keeps the focus, the arrows pick and Enter chooses. */
export function Finder<Match extends { key: string }>(props: FinderProps<Match>): JSX.Element {
  const id = createUniqueId();
  const [picked, setPicked] = createSignal(0);
  const [entered, setEntered] = createSignal(props.early?.entered ?? false);
  const active = () => Math.min(picked(), props.matches.length - 1);

  // An Enter that outruns the answer waits for it, rather than choosing a match of fewer letters.
  createEffect(() => {
    if (!entered() || props.pending) return;

    const match = props.matches[active()];
    setEntered(false);
    if (match) untrack(() => props.onChoose(match));
  });

  function pick(index: number): void {
    setPicked(index);
    document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: "nearest" });
  }

  function type(text: string): void {
    setEntered(false);
    props.onType(text);
    pick(0);
  }

  function press(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (isComposing(event) || (step === undefined && event.key !== "Enter")) return;

    event.preventDefault();
    if (step === undefined) setEntered(true);
    else if (props.matches.length > 0) pick((active() + step + props.matches.length) % props.matches.length);
  }

  return (
    <div class={styles.finder}>
      <input
        // The dialog would move the focus here only later, and a key may come in between.
        ref={(element) => queueMicrotask(() => element.focus())}
        role="combobox"
        value={props.early?.text ?? ""}
        aria-label={props.label}
        aria-expanded="true"
        aria-controls={id}
        aria-activedescendant={active() < 0 ? undefined : `${id}-${active()}`}
        placeholder={props.placeholder}
        maxlength={200}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
      />
      <div id={id} role="listbox" tabindex="-1" aria-label={props.listLabel} aria-busy={props.pending}>
        <Key each={props.matches} by={(match) => match.key}>
          {(match, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus and takes the keys
            <div
              id={`${id}-${index()}`}
              role="option"
              tabindex="-1"
              aria-selected={index() === active()}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => props.onChoose(match())}
            >
              {props.children(match)}
            </div>
          )}
        </Key>
      </div>
      <footer>
        <Show when={props.error} fallback={<Muted>{props.note || "↑ ↓ to pick, Enter to open, Esc to close"}</Muted>}>
          <ErrorText message={props.error} />
        </Show>
      </footer>
    </div>
  );
}
