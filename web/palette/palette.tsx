import { useNavigate } from "@solidjs/router";
import Ellipsis from "lucide-solid/icons/ellipsis";
import Search from "lucide-solid/icons/search";
import { batch, createMemo, createSignal, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { Marked } from "../search/marked.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type EarlyKeys, Finder } from "../ui/finder.tsx";
import { Fill } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { useActions } from "./actions.ts";
import { bestOf, type Entry } from "./entry.ts";
import { createLookUp } from "./look-up.ts";
import styles from "./palette.module.css";
import { usePlaces, useProjectTabs } from "./places.ts";

const fewMatches = 6;
/** The largest page that the server gives. */
const manyMatches = 200;

export default function Palette(props: { early: EarlyKeys; onClose: () => void }): JSX.Element {
  const navigate = useNavigate();
  const actions = useActions();
  const [query, setQuery] = createSignal(props.early.text.trim());
  const [size, setSize] = createSignal(fewMatches);
  const places = usePlaces();
  const tabs = useProjectTabs(query);
  const found = createLookUp(query, size);

  const entries = createMemo<Entry[]>(() => {
    if (!query()) return actions();

    const named = bestOf([...places(), ...actions(), ...tabs()], query());
    const hasMore = size() === fewMatches && (named.length > size() || found.hasMoreTasks());
    const more = { key: "more", icon: Ellipsis, label: "More matches", target: () => setSize(manyMatches) };

    return [
      ...named.slice(0, size()),
      ...found.tasks(),
      ...(hasMore ? [{ ...more, staysOpen: true }] : []),
      ...found.messages(),
      {
        key: "search",
        icon: Search,
        label: "Search all messages",
        target: `/search?q=${encodeURIComponent(query().toWellFormed())}`,
      },
    ];
  });

  function type(text: string): void {
    batch(() => {
      setQuery(text.trim());
      setSize(fewMatches);
    });
  }

  function choose({ target, staysOpen }: Entry): void {
    if (!staysOpen) props.onClose();

    // After the focus has gone back, so that a dialog which this opens returns it there too.
    if (typeof target === "string") navigate(target);
    else queueMicrotask(target);
  }

  return (
    <Dialog bare title="Command palette" onClose={props.onClose}>
      <Finder
        label="Search or run a command"
        placeholder="Search, or run a command…"
        listLabel="Matches"
        early={props.early}
        matches={entries()}
        pending={found.pending()}
        error={found.error()}
        note={entries().length === 1 && !found.pending() && "Nothing matches. Try fewer or different words."}
        onType={type}
        onChoose={choose}
      >
        {(entry) => (
          <div class={styles.entry}>
            <Dynamic component={entry().icon} />
            <Fill>
              <Marked text={entry().label} query={query()} />
            </Fill>
            <span class={styles.hint}>{entry().hint}</span>
            <Show when={entry().status}>{(look) => <Status iconOnly look={look()} />}</Show>
          </div>
        )}
      </Finder>
    </Dialog>
  );
}
