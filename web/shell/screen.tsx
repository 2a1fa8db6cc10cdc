import type { LucideIcon } from "lucide-solid";
import Menu from "lucide-solid/icons/menu";
import { createEffect, type JSX, type ParentProps } from "solid-js";
import { Dynamic } from "solid-js/web";
import { IconLink } from "../ui/button.tsx";
import { useAddress } from "./address.ts";
import styles from "./screen.module.css";
import { useWorkspace } from "./workspace.tsx";

/** The middle pane: a title bar, with `actions` at its end, over a flex column. */
export function Screen(props: ParentProps<{ icon: LucideIcon; title: string; actions?: JSX.Element }>): JSX.Element {
  const { status } = useWorkspace();
  const address = useAddress();

  createEffect(() => {
    const waiting = status().attentionCount;
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${props.title} · Wardroom`;
  });

  return (
    <>
      <header class={styles.header}>
        <span class={styles.menu}>
          <IconLink icon={Menu} label="Menu" href={address.with({ menu: "open" })} />
        </span>
        <Dynamic component={props.icon} />
        <h1>{props.title}</h1>
        {props.actions}
      </header>
      {props.children}
    </>
  );
}

/** A scrolling column of reading width, for forms and sections, or a `wide` one for tables. */
export function Page(props: ParentProps<{ wide?: boolean }>): JSX.Element {
  return (
    <div class={styles.page} data-wide={props.wide}>
      <div>{props.children}</div>
    </div>
  );
}
