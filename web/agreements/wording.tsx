import type { JSX } from "solid-js";
import { Revealed } from "../ui/revealed.tsx";
import styles from "./agreements.module.css";

/** Text as models read it. Markdown could hide part of it from the user who is asked to stand behind it. */
export function Wording(props: { text: string }): JSX.Element {
  return (
    <p class={styles.wording}>
      <Revealed text={props.text} />
    </p>
  );
}
