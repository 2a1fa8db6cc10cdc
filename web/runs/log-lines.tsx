import { createVirtualList } from "@solid-primitives/virtual";
import { createEffect, createMemo, Index, type JSX, on } from "solid-js";
import styles from "./log.module.css";

const rowHeight = 18;
const visibleRows = 20;

/** Rows of output, of which only those in view exist. Scrolled to its end, it stays there as rows arrive. */
export function LogLines(props: { rows: string[] }): JSX.Element {
  let viewport: HTMLElement | undefined;
  let isPinned = true;

  // The primitive reads its arguments once, so it is made again when they change and told where the list stands.
  const list = createMemo(() => {
    const [view, onScroll] = createVirtualList({
      items: props.rows,
      rootHeight: rowHeight * visibleRows,
      rowHeight,
      overscanCount: 10,
    });
    onScroll({ target: viewport } as unknown as Event);

    return { view, onScroll };
  });
  const view = createMemo(() => list().view());

  function follow(event: Event & { currentTarget: HTMLElement }): void {
    const { scrollHeight, scrollTop, clientHeight } = event.currentTarget;
    isPinned = scrollHeight - scrollTop - clientHeight < rowHeight;
    list().onScroll(event);
  }

  createEffect(on(list, () => isPinned && viewport?.scrollTo({ top: viewport.scrollHeight })));

  return (
    <section
      class={styles.viewport}
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabindex="0"
      style={{ "max-height": `${rowHeight * visibleRows}px`, "line-height": `${rowHeight}px` }}
      ref={viewport}
      onScroll={follow}
    >
      <div style={{ height: `${view().containerHeight}px`, "padding-top": `${view().viewerTop}px` }}>
        <Index each={view().visibleItems}>{(row) => <div style={{ height: `${rowHeight}px` }}>{row()}</div>}</Index>
      </div>
    </section>
  );
}
