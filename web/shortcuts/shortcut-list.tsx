import { For, type JSX } from "solid-js";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Stack } from "../ui/layout.tsx";
import styles from "./shortcuts.module.css";
import { paletteKeys, type Shortcut, setUsesShortcuts, shortcutKeys, usesShortcuts } from "./shortcuts.ts";

const places = ["Anywhere", "Inbox", "Changes", "Code"] as const;

const meanings: Record<Shortcut, [place: (typeof places)[number], action: string]> = {
  openInbox: ["Anywhere", "Go to the Inbox"],
  newTask: ["Anywhere", "New task"],
  closeTask: ["Anywhere", "Close the task's pane"],
  listShortcuts: ["Anywhere", "Show this list"],
  nextItem: ["Inbox", "Next item"],
  previousItem: ["Inbox", "Previous item"],
  nextFile: ["Changes", "Next file"],
  previousFile: ["Changes", "Previous file"],
  nextFinding: ["Changes", "Next finding"],
  previousFinding: ["Changes", "Previous finding"],
  goToFile: ["Code", "Go to a file"],
};

const rows = [
  { place: "Anywhere", action: "Search, go to or do anything", keys: paletteKeys },
  ...Object.entries(meanings).map(([shortcut, [place, action]]) => ({
    place,
    action,
    keys: shortcutKeys[shortcut as Shortcut].toUpperCase(),
  })),
  { place: "Inbox", action: "Open the item", keys: "Enter" },
];

export default function ShortcutList(props: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keyboard shortcuts" onClose={props.onClose}>
      <Stack>
        <For each={places}>
          {(place) => (
            <section class={styles.place}>
              <h3>{place}</h3>
              <dl>
                <For each={rows.filter((row) => row.place === place)}>
                  {({ action, keys }) => (
                    <>
                      <dt>{action}</dt>
                      <dd>
                        <kbd>{keys}</kbd>
                      </dd>
                    </>
                  )}
                </For>
              </dl>
            </section>
          )}
        </For>
        <Checkbox
          label="Use single keys as shortcuts"
          hint="They never act while you type. Esc leaves an empty message field."
          checked={usesShortcuts()}
          onChange={setUsesShortcuts}
        />
      </Stack>
    </Dialog>
  );
}
