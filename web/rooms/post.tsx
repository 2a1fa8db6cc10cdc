import { type Accessor, createSignal, type JSX, type ParentProps } from "solid-js";
import type { AuthorFragment } from "../generated/graphql.ts";
import { Avatar } from "./avatar.tsx";
import styles from "./message.module.css";

interface PostProps {
  /** Without one, the user. */
  member?: AuthorFragment | null;
  note: JSX.Element;
  busy?: boolean;
  /** Is told whether the pointer or the focus is on this post. */
  actions?: (isActive: Accessor<boolean>) => JSX.Element;
}

/** Something that the user or a member said. */
export function Post(props: ParentProps<PostProps>): JSX.Element {
  const [hovered, setHovered] = createSignal(false);
  const [focused, setFocused] = createSignal(false);

  return (
    <article
      class={styles.message}
      aria-busy={props.busy}
      tabindex={props.actions ? 0 : undefined}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocusIn={() => setFocused(true)}
      onFocusOut={(event) => setFocused(event.currentTarget.contains(event.relatedTarget as Node | null))}
    >
      <Avatar member={props.member} />
      <header>
        <strong>{props.member?.name ?? "You"}</strong>
        {props.note}
      </header>
      {props.children}
      {props.actions?.(() => hovered() || focused())}
    </article>
  );
}
