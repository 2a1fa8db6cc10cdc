import { createSignal, type JSX, onCleanup, onMount, type ParentProps, Show } from "solid-js";

interface NearViewProps extends ParentProps {
  /** What it is thought to measure. Without that, it is drawn once wherever it lies. */
  height: number | undefined;
  /** Keeps it drawn. */
  always?: boolean;
  onMeasured?: (height: number) => void;
  /** What the browser's search and a screen reader find in the children's place. */
  standIn?: JSX.Element;
}

const NEAR_PIXELS = 200;

/** Its children exist only near the view, and leave their height behind. It suits what no virtual list can hold. */
export function NearView(props: NearViewProps): JSX.Element {
  const [height, setHeight] = createSignal(props.height);
  const [isNear, setNear] = createSignal(props.always || height() === undefined);
  const isDrawn = () => props.always || isNear();
  let frame!: HTMLDivElement;

  // What the user has opened, selected or is at stays.
  const isInUse = () => frame.matches(":has([open]), :focus-within") || getSelection()?.containsNode(frame, true);

  function follow({ isIntersecting, boundingClientRect: box }: IntersectionObserverEntry): void {
    // Without a width it is hidden, and has no height to leave.
    if (box.width === 0) return;

    if (isDrawn()) {
      setHeight(box.height);
      props.onMeasured?.(box.height);
    }
    setNear(isIntersecting || (isDrawn() && !!isInUse()));
  }

  const observer = new IntersectionObserver((entries) => follow(entries.at(-1) as IntersectionObserverEntry), {
    scrollMargin: `${NEAR_PIXELS}px`,
  } as IntersectionObserverInit);

  onMount(() => {
    observer.observe(frame);
    if (isDrawn()) return;

    // The observer first speaks after a frame, which would show a gap.
    const { top, bottom, width } = frame.getBoundingClientRect();
    setNear(width > 0 && bottom > 0 && top < innerHeight);
  });
  onCleanup(() => observer.disconnect());

  return (
    <div ref={frame} aria-live="off" style={{ height: isDrawn() ? undefined : `${height()}px` }}>
      <Show when={isDrawn()} fallback={props.standIn}>
        {props.children}
      </Show>
    </div>
  );
}
