import { useNavigate } from "@solidjs/router";
import Archive from "lucide-solid/icons/archive";
import Ellipsis from "lucide-solid/icons/ellipsis";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Hash from "lucide-solid/icons/hash";
import Search from "lucide-solid/icons/search";
import { batch, createMemo, createSignal, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { projectPages } from "../projects/pages.ts";
import { Marked } from "../search/marked.tsx";
import { fold } from "../search/matches.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Finder } from "../ui/finder.tsx";
import { Fill } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { useActions } from "./actions.ts";
import { bestOf, type Entry } from "./entry.ts";
import { createLookUp } from "./look-up.ts";
import styles from "./palette.module.css";

const fewMatches = 6;
/** The largest page that the server gives. */
const manyMatches = 200;

export default function Palette(props: { onClose: () => void }): JSX.Element {
  const navigate = useNavigate();
  const { rooms, projects } = useWorkspace();
  const actions = useActions();
  const [query, setQuery] = createSignal("");
  const [size, setSize] = createSignal(fewMatches);
  const found = createLookUp(query, size);

  const places = (): Entry[] => [
    ...rooms().map(({ id, name, archivedAt }) => ({
      key: id,
      icon: archivedAt ? Archive : Hash,
      label: name,
      hint: archivedAt ? "Archived room" : "Room",
      keywords: "room",
      target: `/rooms/${id}`,
    })),
    ...projects().map(({ id, name, archivedAt }) => ({
      key: id,
      icon: archivedAt ? Archive : FolderGit,
      label: name,
      hint: archivedAt ? "Archived project" : "Project",
      keywords: "project",
      target: `/projects/${id}`,
    })),
  ];

  // Its name alone finds a project, and not each of its tabs.
  const projectTabs = (): Entry[] =>
    projects()
      .filter(({ name, archivedAt }) => !archivedAt && !fold(name).includes(fold(query())))
      .flatMap(({ id, name }) =>
        projectPages.map(({ path, label, keywords }) => ({
          key: `${id}/${path}`,
          icon: FolderGit,
          label: `${name} › ${label}`,
          keywords,
          target: `/projects/${id}/${path}`,
        })),
      );

  const entries = createMemo<Entry[]>(() => {
    if (!query()) return actions();

    const named = bestOf([...places(), ...actions(), ...projectTabs()], query());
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
        matches={entries()}
        pending={found.pending()}
        error={found.error()}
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
