import type { JSX, ParentProps } from "solid-js";
import { returnFocusAfterwards } from "../ui/focus.ts";
import { createStored } from "../ui/stored.ts";
import styles from "./frame.module.css";

const narrowest = 380;
const widest = 1400;
const keySteps: Record<string, number> = { ArrowLeft: 32, ArrowRight: -32 };

const [width, setWidth] = createStored("pane-width", 600);

export function DetailPane(props: ParentProps<{ label: string }>): JSX.Element {
  const resize = (pixels: number) => setWidth(Math.round(Math.min(widest, Math.max(narrowest, pixels))));
  returnFocusAfterwards();

  return (
    <aside class={styles.detail} style={{ "--width": `${width()}px` }} aria-label={props.label}>
      <hr
        class={styles.handle}
        tabindex="0"
        aria-label="Pane width"
        aria-orientation="vertical"
        aria-valuenow={width()}
        aria-valuemin={narrowest}
        aria-valuemax={widest}
        onKeyDown={(event) => resize(width() + (keySteps[event.key] ?? 0))}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && resize(innerWidth - event.clientX)
        }
      />
      {props.children}
    </aside>
  );
}
