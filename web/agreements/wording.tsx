import { For, type JSX, Show } from "solid-js";
import { Revealed } from "../ui/revealed.tsx";
import styles from "./agreements.module.css";

const CODE_SPAN = /(?<!`)`([^`\n]+)`(?!`)/;

/**
 * Text as models read it. Markdown could hide part of it from the user who is asked to stand behind it,
 * so only code is set off, and not even that if it must be `exact`.
 */
export function Wording(props: { text: string; exact?: boolean }): JSX.Element {
  return (
    <p class={styles.wording}>
      <For each={props.exact ? [props.text] : props.text.split(CODE_SPAN)}>
        {(part, index) => (
          <Show when={index() % 2 === 1} fallback={<Revealed text={part} />}>
            <code>
              <Revealed text={part} />
            </code>
          </Show>
        )}
      </For>
    </p>
  );
}
