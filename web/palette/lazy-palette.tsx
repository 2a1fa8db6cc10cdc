import { createSignal, type JSX, Suspense } from "solid-js";
import { returnFocusAfterwards } from "../ui/focus.ts";
import { isComposing } from "../ui/keys.ts";
import { lazy } from "../ui/lazy.ts";
import { TypeAhead } from "../ui/type-ahead.tsx";

const Palette = lazy(() => import("./palette.tsx"));

export const preloadPalette: () => Promise<unknown> = Palette.preload;

/** The palette, which is handed whatever was typed while its script loaded. */
export function LazyPalette(props: { onClose: () => void }): JSX.Element {
  const [text, setText] = createSignal("");
  const [entered, setEntered] = createSignal(false);
  returnFocusAfterwards();

  function press(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") props.onClose();

    setEntered(event.key === "Enter");
    if (entered()) event.preventDefault();
  }

  return (
    <Suspense fallback={<TypeAhead value={text()} onInput={setText} onKeyDown={press} />}>
      <Palette early={{ text: text(), entered: entered() }} onClose={props.onClose} />
    </Suspense>
  );
}
