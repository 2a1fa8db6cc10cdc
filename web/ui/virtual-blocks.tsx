import { makeEventListener } from "@solid-primitives/event-listener";
import { createResizeObserver } from "@solid-primitives/resize-observer";
import { createSignal, type JSX, onMount, Show } from "solid-js";
import { Virtualizer } from "virtua/solid";

interface VirtualBlocksProps {
  keys: string[];
  /** A guess, for blocks that were not drawn yet. */
  blockHeight: number;
  /** A block that exists wherever the view is. So does the one with the focus. */
  kept: string | undefined;
  children: (key: string) => JSX.Element;
}

/** Blocks of any height in the middle of something that scrolls, of which only those in view exist. */
export function VirtualBlocks(props: VirtualBlocksProps): JSX.Element {
  const [scroller, setScroller] = createSignal<HTMLElement>();
  const [margin, setMargin] = createSignal(0);
  const [focused, setFocused] = createSignal<string>();
  let frame!: HTMLDivElement;

  const kept = () => [props.kept, focused()].map((key) => props.keys.indexOf(key ?? "")).filter((index) => index >= 0);

  onMount(() => {
    const around = scrollerAround(frame);
    const measure = () =>
      setMargin(Math.round(frame.getBoundingClientRect().top - around.getBoundingClientRect().top + around.scrollTop));

    measure();
    setScroller(around);
    makeEventListener(around, "scroll", measure, { passive: true });

    // The list learns where it stands from scrolling alone.
    createResizeObserver(
      [...around.children],
      () => margin() === measure() || around.dispatchEvent(new Event("scroll")),
    );
    if (around.scrollTop > 0) queueMicrotask(() => around.dispatchEvent(new Event("scroll")));
  });

  return (
    <div ref={frame}>
      <Show when={scroller()}>
        <Virtualizer
          data={props.keys}
          scrollRef={scroller()}
          startMargin={margin()}
          itemSize={props.blockHeight}
          bufferSize={100}
          keepMounted={kept()}
        >
          {(key) => (
            // The list turns the pointer off while it scrolls. Inherited, that would restyle every block twice.
            <div style={{ "pointer-events": "auto" }} onFocusIn={() => setFocused(key)}>
              {props.children(key)}
            </div>
          )}
        </Virtualizer>
      </Show>
    </div>
  );
}

function scrollerAround({ parentElement: parent }: HTMLElement): HTMLElement {
  if (!parent) return document.documentElement;

  return getComputedStyle(parent).overflowY === "auto" ? parent : scrollerAround(parent);
}
