import type { LucideIcon } from "lucide-solid";
import LoaderCircle from "lucide-solid/icons/loader-circle";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import styles from "./status.module.css";

export type Tone = "neutral" | "attention" | "good" | "bad";

/** How a state is shown: never by colour alone. */
export interface StatusLook {
  label: string;
  tone: Tone;
  /** Left out while it is under way, which shows a spinner. */
  icon?: LucideIcon;
}

export function Status(props: { look: StatusLook; iconOnly?: boolean }): JSX.Element {
  return (
    <span class={styles.status} data-tone={props.look.tone} title={props.iconOnly ? props.look.label : undefined}>
      <Dynamic component={props.look.icon ?? Spinner} />
      <span class={props.iconOnly ? styles.unseen : undefined}>{props.look.label}</span>
    </span>
  );
}

/** Words for screen readers alone. */
export function Unseen(props: ParentProps): JSX.Element {
  return <span class={styles.unseen}>{props.children}</span>;
}

export function Spinner(): JSX.Element {
  return <LoaderCircle class={styles.spinner} />;
}

/** How many things need the user. */
export function AttentionCount(props: { count: number }): JSX.Element {
  return (
    <Show when={props.count > 0}>
      <span class={styles.count}>
        {props.count}
        <Unseen> waiting for you</Unseen>
      </span>
    </Show>
  );
}

export function LineCounts(props: { additions: number; deletions: number }): JSX.Element {
  return (
    <span class={styles.lines}>
      <span data-tone="good">{`+${props.additions} `}</span>
      <span data-tone="bad">{`−${props.deletions}`}</span>
    </span>
  );
}
