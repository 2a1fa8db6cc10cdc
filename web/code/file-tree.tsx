import ChevronDown from "lucide-solid/icons/chevron-down";
import ChevronRight from "lucide-solid/icons/chevron-right";
import { createEffect, createMemo, type JSX, mapArray, on, type Setter, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { Fill, Muted } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./code.module.css";
import { createFolder, entryIcons, type ListedEntry, type OpenFolder } from "./folder.ts";
import { type Source, useCodePlace } from "./place.ts";

interface FileTreeProps {
  source: Source;
  expanded: string[];
  setExpanded: Setter<string[]>;
}

/** An entry or, without one, the part of its folder that is not loaded yet. */
interface TreeRow {
  key: string;
  depth: number;
  folder: OpenFolder;
  entry?: ListedEntry;
}

/** How far a folder is loaded unasked, in search of the open file. */
const MAX_PURSUED_ENTRIES = 1000;

/** Loads a folder when it is opened, and its next page when its end comes into view. */
export function FileTree(props: FileTreeProps): JSX.Element {
  const place = useCodePlace();
  const opened = mapArray(
    () => ["", ...props.expanded],
    (path) => [path, createFolder(props.source, path)] as const,
  );
  const folders = createMemo(() => new Map(opened()));

  function rowsOf(path: string, depth: number): TreeRow[] {
    const folder = folders().get(path);
    if (!folder) return [];

    const listed = (folder.entries() ?? []).flatMap((entry) => [
      { key: entry.path, depth, folder, entry },
      ...rowsOf(entry.path, depth + 1),
    ]);

    return folder.entries() && !folder.hasMore() ? listed : [...listed, { key: `${path}/`, depth, folder }];
  }

  const rows = createMemo(() => rowsOf("", 0));
  const toggle = (path: string) =>
    props.setExpanded((paths) => (paths.includes(path) ? paths.filter((other) => other !== path) : [...paths, path]));

  /** The paths from the top folder down to what is open. */
  const trail = createMemo(() =>
    place
      .path()
      .split("/")
      .map((_name, index, names) => names.slice(0, index + 1).join("/")),
  );

  // A folder with pages still to load is closed, since they would push the open file out of view.
  createEffect(
    on(trail, (steps) => {
      const stays = (path: string) => steps.includes(path) || !folders().get(path)?.hasMore();
      props.setExpanded((paths) => [...new Set([...paths.filter(stays), ...steps.slice(0, -1)])]);
    }),
  );

  /** The deepest step of the trail that has a row, and the folder whose later pages may hold the next. */
  const reached = createMemo(() => {
    const listed = new Set(rows().map(({ key }) => key));
    const key = trail().findLast((path) => listed.has(path));
    const folder = key === place.path() || place.path() === "" ? undefined : folders().get(key ?? "");

    return {
      key,
      pursued: folder?.hasMore() && (folder.entries()?.length ?? 0) < MAX_PURSUED_ENTRIES ? folder : undefined,
    };
  });
  createEffect(() => reached().pursued?.loadMore());

  // A folder that loads later would push the row out of view again.
  const isSettled = () => !reached().pursued && opened().every(([, { entries, query }]) => entries() || query.error());

  return (
    <div class={styles.tree}>
      <VirtualRows
        label="Files"
        place={`tree.${props.source.projectId}.${props.source.commit}`}
        current={isSettled() ? reached().key : undefined}
        items={rows()}
        by={(row) => row.key}
        rowHeight={26}
      >
        {(row) => (
          <div style={{ "--depth": row().depth }}>
            <Show when={row().entry} fallback={<Unloaded folder={row().folder} />}>
              {(entry) => (
                <Show
                  when={entry().kind === "FOLDER"}
                  fallback={
                    <a
                      href={place.to(entry().path)}
                      title={entry().name}
                      aria-current={entry().path === place.path() || undefined}
                    >
                      <Dynamic component={entryIcons[entry().kind]} />
                      <Fill>{entry().name}</Fill>
                    </a>
                  }
                >
                  <button
                    type="button"
                    aria-expanded={folders().has(entry().path)}
                    onClick={() => toggle(entry().path)}
                  >
                    <Dynamic component={folders().has(entry().path) ? ChevronDown : ChevronRight} />
                    <Fill>{entry().name}</Fill>
                  </button>
                </Show>
              )}
            </Show>
          </div>
        )}
      </VirtualRows>
    </div>
  );
}

/** This exists only while it is in view. */
function Unloaded(props: { folder: OpenFolder }): JSX.Element {
  const { query, loadMore } = props.folder;
  createEffect(loadMore);

  return (
    <button type="button" title={query.error()} disabled={!query.error()} onClick={query.refetch}>
      <Muted>{query.error() ? "Not loaded. Try again" : "Loading…"}</Muted>
    </button>
  );
}
