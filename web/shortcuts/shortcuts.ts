import { makeEventListener } from "@solid-primitives/event-listener";
import { isComposing } from "../ui/keys.ts";
import { createStored } from "../ui/stored.ts";

/** Every single-key shortcut, by the key's character. The list that “?” opens has words for each. */
export const shortcutKeys = {
  listShortcuts: "?",
  openInbox: "i",
  newTask: "c",
  closeTask: "x",
  nextItem: "j",
  previousItem: "k",
  nextFile: "]",
  previousFile: "[",
  nextFinding: "n",
  previousFinding: "p",
  goToFile: "t",
} as const;

export type Shortcut = keyof typeof shortcutKeys;

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

export const paletteKeys: string = isApple ? "⌘K" : "Ctrl K";

/** Speech input sets off single keys by accident, so they can be turned off. */
export const [usesShortcuts, setUsesShortcuts] = createStored("shortcuts", true);

// A picker's button takes letters too, to choose by them.
const takesKeys =
  "input:not([type=checkbox]), textarea, [aria-haspopup=listbox], [role=listbox], [role=menu], [role=dialog]";

/** Acts on a shortcut for as long as the calling component lives, unless the user is typing. */
export function onShortcut(shortcut: Shortcut, act: () => void): void {
  makeEventListener(window, "keydown", (event) => {
    if (event.key !== shortcutKeys[shortcut] || !usesShortcuts() || isChord(event) || isComposing(event)) return;
    if ((event.target as Element).closest(takesKeys) || isDialogOpen()) return;

    event.preventDefault();
    act();
  });
}

export function isDialogOpen(): boolean {
  return document.querySelector("[role=dialog]") !== null;
}

/** Many layouts need Option or AltGr for a bracket, and Windows reports AltGr as Ctrl with Alt. */
function isChord({ key, metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? /[a-z]/.test(key) : ctrlKey);
}
