import { Key } from "@solid-primitives/keyed";
import { createElementSize } from "@solid-primitives/resize-observer";
import { createEffect, createMemo, createSignal, type JSX, type ParentProps, Show } from "solid-js";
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
  const current = createMemo(() => props.tabs.findIndex((tab) => tab.current));
  const [nav, setNav] = createSignal<HTMLElement>();
  const size = createElementSize(nav);
  const overflows = () => Math.ceil(size.width ?? Infinity) < (nav()?.scrollWidth ?? 0);

  // Only the bar scrolls: `scrollIntoView` would move the page around it too.
  createEffect(() => {
    const link = nav()?.querySelectorAll("a")[current()];
    if (link && size.width) nav()?.scrollTo({ left: link.offsetLeft - (size.width - link.offsetWidth) / 2 });
  });

  return (
    <div class={styles.bar}>
      <nav ref={setNav} aria-label={props.label} data-overflows={overflows()}>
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
