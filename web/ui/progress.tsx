import { type JSX, Show } from "solid-js";
import { Elapsed } from "./elapsed.tsx";
import styles from "./progress.module.css";
import { Spinner } from "./status.tsx";

/** Work that is under way: what it is, how long it has taken and, where that can be known, the share that is done. */
export function Progress(props: { label: string; share?: number }): JSX.Element {
  return (
    <span class={styles.progress}>
      <Show when={props.share !== undefined} fallback={<Spinner />}>
        <progress aria-label={props.label} value={props.share} />
      </Show>
      <span>{props.label}</span>
      <Elapsed />
    </span>
  );
}
