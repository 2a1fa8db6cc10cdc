import { type Accessor, createSignal, type JSX, type ParentProps } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { AuthorFragment } from "../generated/graphql.ts";
import { Avatar } from "./avatar.tsx";
import styles from "./message.module.css";

interface RowProps {
  /** Is told whether the pointer or the focus is on this row. */
  actions?: (isActive: Accessor<boolean>) => JSX.Element;
  /** Screen readers are not told that it has come. */
  silent?: boolean;
}

interface PostProps extends RowProps {
  /** Without one, the user. */
  member?: AuthorFragment | null;
  note: JSX.Element;
  busy?: boolean;
  /** Leaves its heading to screen readers. */
  continues?: boolean;
}

/** Something that the user or a member said. */
export function Post(props: ParentProps<PostProps>): JSX.Element {
  return (
    <ActiveRow as="article" class={styles.message} busy={props.busy} silent={props.silent} actions={props.actions}>
      {!props.continues && <Avatar member={props.member} />}
      <header data-unseen={props.continues}>
        <strong>{props.member?.name ?? "You"}</strong>
        {props.note}
      </header>
      {props.children}
    </ActiveRow>
  );
}

/** A card or a notice, in line with the words of posts. */
export function Aside(props: ParentProps<RowProps>): JSX.Element {
  return (
    <ActiveRow as="div" class={styles.aside} silent={props.silent} actions={props.actions}>
      {props.children}
    </ActiveRow>
  );
}

function ActiveRow(
  props: ParentProps<RowProps & { as: "article" | "div"; class?: string; busy?: boolean }>,
): JSX.Element {
  const [hovered, setHovered] = createSignal(false);
  const [focused, setFocused] = createSignal(false);

  return (
    <Dynamic
      component={props.as}
      class={props.class}
      aria-busy={props.busy}
      aria-live={props.silent ? "off" : undefined}
      tabindex={props.actions ? 0 : undefined}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocusIn={() => setFocused(true)}
      onFocusOut={(event: FocusEvent) =>
        setFocused((event.currentTarget as Node).contains(event.relatedTarget as Node))
      }
    >
      {props.children}
      {props.actions?.(() => hovered() || focused())}
    </Dynamic>
  );
}
