import { Key } from "@solid-primitives/keyed";
import { createElementSize } from "@solid-primitives/resize-observer";
import { createVirtualList } from "@solid-primitives/virtual";
import { type Accessor, createEffect, createMemo, createSignal, type JSX, on } from "solid-js";
import { keepListPlace } from "./list-place.ts";
import styles from "./virtual-rows.module.css";

interface VirtualRowsProps<Item> {
  label: string;
  items: Item[];
  by: (item: Item) => string;
  rowHeight: number;
  /** How many rows stay in view however little room there is. Half of one shows that there are more. */
  fewestRows?: number;
  /** Names the list with its filters, so that it opens where the user left it. */
  place?: string;
  /** In a list with a place, the key of the row to bring into view. */
  current?: string;
  /** The last row has come into view. */
  onEnd?: () => void;
  children: (item: Accessor<Item>) => JSX.Element;
}

/** A list of equally tall rows, of which only those in view exist. It shrinks to fit a flex column. */
export function VirtualRows<Item>(props: VirtualRowsProps<Item>): JSX.Element {
  const [viewport, setViewport] = createSignal<HTMLElement>();
  const size = createElementSize(viewport);

  // The primitive reads its arguments once, so it is made again when they change and told where the list stands.
  const list = createMemo(() => {
    const [view, onScroll] = createVirtualList({
      items: props.items,
      rootHeight: size.height ?? 0,
      rowHeight: props.rowHeight,
      overscanCount: Math.min(8, 2 + Math.floor((size.height ?? 0) / props.rowHeight / 4)),
    });
    onScroll({ target: viewport() } as unknown as Event);

    return { view, onScroll };
  });
  const view = createMemo(() => list().view());

  const place = createMemo(() => props.place);
  const rows = {
    viewport,
    keys: () => props.items.map(props.by),
    rowHeight: props.rowHeight,
    current: () => props.current,
  };
  createEffect(on(place, (name) => name && keepListPlace({ name, ...rows })));

  createEffect(() => view().lastIndex === props.items.length - 1 && props.onEnd?.());

  return (
    <div
      class={styles.viewport}
      style={{ "min-height": `${Math.min(props.fewestRows ?? 0, props.items.length) * props.rowHeight}px` }}
      ref={setViewport}
      onScroll={(event) => list().onScroll(event)}
    >
      <ul
        aria-label={props.label}
        style={{ height: `${view().containerHeight}px`, "padding-top": `${view().viewerTop}px` }}
      >
        <Key each={view().visibleItems} by={props.by}>
          {(item) => <li style={{ height: `${props.rowHeight}px` }}>{props.children(item)}</li>}
        </Key>
      </ul>
    </div>
  );
}
