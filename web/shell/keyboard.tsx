import { makeEventListener } from "@solid-primitives/event-listener";
import { useNavigate } from "@solidjs/router";
import { type JSX, Match, Suspense, Switch } from "solid-js";
import { LazyPalette, preloadPalette } from "../palette/lazy-palette.tsx";
import { isDialogOpen, onShortcut } from "../shortcuts/shortcuts.ts";
import { lazy } from "../ui/lazy.ts";
import { useAddress } from "./address.ts";
import { useNewTaskAddress } from "./new-task.ts";
import { overlay, setOverlay } from "./overlay.ts";

const ShortcutList = lazy(() => import("../shortcuts/shortcut-list.tsx"));

/** The keys that work on every screen, and what they open. */
export function Keyboard(): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const newTaskAddress = useNewTaskAddress();
  const close = () => setOverlay(undefined);

  makeEventListener(window, "keydown", (event) => {
    if (!event.metaKey && !event.ctrlKey) return;

    // The modifier goes down first, which gives the palette a head start.
    void preloadPalette();
    if (event.key !== "k") return;

    event.preventDefault();
    setOverlay(overlay() || isDialogOpen() ? undefined : "palette");
  });

  onShortcut("listShortcuts", () => setOverlay("shortcuts"));
  onShortcut("openInbox", () => navigate("/inbox"));
  onShortcut("newTask", () => navigate(newTaskAddress()));
  onShortcut("closeTask", () => navigate(address.withTask(undefined)));

  return (
    <Suspense>
      <Switch>
        <Match when={overlay() === "palette"}>
          <LazyPalette onClose={close} />
        </Match>
        <Match when={overlay() === "shortcuts"}>
          <ShortcutList onClose={close} />
        </Match>
      </Switch>
    </Suspense>
  );
}
