import { Key } from "@solid-primitives/keyed";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Muted } from "./layout.tsx";
import styles from "./tabs.module.css";

export interface Tab {
  label: string;
  /** Shown after the label, unless it is zero. */
  count?: number;
  href: string;
  current: boolean;
}

/** Tabs are links, so that each has a URL. Children sit at the far end of the bar. */
export function Tabs(props: ParentProps<{ label: string; tabs: Tab[] }>): JSX.Element {
  return (
    <div class={styles.bar}>
      <nav aria-label={props.label}>
        <Key each={props.tabs} by="label">
          {(tab) => (
            <a href={tab().href} aria-current={tab().current ? "page" : undefined}>
              {tab().label}
              <Show when={tab().count}>
                {" "}
                <Muted>{tab().count}</Muted>
              </Show>
            </a>
          )}
        </Key>
      </nav>
      {props.children}
    </div>
  );
}
