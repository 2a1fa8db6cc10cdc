import { For, type JSX } from "solid-js";
import styles from "./revealed.module.css";

/** Controls, direction marks, blanks that pass for a space, and whatever else a font draws as nothing. */
const UNSEEN = /((?![\n\t ])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

/** Text with every invisible character spelled out, so that what the user reads is what they approve. */
export function Revealed(props: { text: string }): JSX.Element {
  return (
    <For each={props.text.split(UNSEEN)}>
      {(part) =>
        UNSEEN.test(part) ? (
          <mark class={styles.mark} title="An invisible character">
            {codePointOf(part)}
          </mark>
        ) : (
          part
        )
      }
    </For>
  );
}

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
