import FileQuestion from "lucide-solid/icons/file-question-mark";
import FolderGit from "lucide-solid/icons/folder-git-2";
import { type JSX, Match, Show, Switch } from "solid-js";
import { Dynamic } from "solid-js/web";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ShownEntryFragment } from "../generated/graphql.ts";
import { LinkButton } from "../ui/button.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { Commit } from "../ui/format.tsx";
import { Fill, Note } from "../ui/layout.tsx";
import { keepScroll } from "../ui/list-place.ts";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./code.module.css";
import { FileView, LinkView, Preview } from "./file-view.tsx";
import { createFolder, entryIcons } from "./folder.ts";
import { placeName, type Source, useCodePlace } from "./place.ts";

graphql(`
  fragment ShownEntry on TreeEntry {
    path
    name
    kind
    content { ...ShownContent }
  }
`);

const EntryQuery = graphql(`
  query CodeEntry($id: ID!, $at: String!, $path: String!) {
    project(id: $id) {
      id
      snapshot(at: $at) {
        entry(path: $path) {
          ...ShownEntry
          pinnedCommit
          readme { ...ShownEntry }
        }
      }
    }
  }
`);

/** Whatever lies at one path. */
export function EntryView(props: { source: Source; path: string }): JSX.Element {
  const { source, path } = props;
  const place = useCodePlace();
  const query = createQuery(EntryQuery, () => ({ id: source.projectId, at: source.commit, path }));

  return (
    <div class={styles.entry}>
      <Loaded query={query} pick={(result) => result.project?.snapshot}>
        {(snapshot) => (
          <Switch
            fallback={
              <Empty icon={FileQuestion} title="Nothing lies at this path" hint="It may exist at another version.">
                <LinkButton href={place.to("")}>Show all files</LinkButton>
              </Empty>
            }
          >
            <Match when={snapshot().entry?.kind === "FOLDER"}>
              <FolderView source={source} path={path} readme={snapshot().entry?.readme} />
            </Match>
            <Match when={snapshot().entry?.pinnedCommit}>
              {(commit) => (
                <Empty
                  icon={FolderGit}
                  title="This is a submodule"
                  hint={
                    <>
                      It is pinned to <Commit id={commit()} /> of another repository, which holds its files.
                    </>
                  }
                />
              )}
            </Match>
            <Match when={snapshot().entry?.kind === "LINK"}>
              <LinkView path={path} target={snapshot().entry?.content?.text ?? ""} />
            </Match>
            <Match when={snapshot().entry?.content}>
              {(content) => <FileView source={source} path={path} content={content()} />}
            </Match>
          </Switch>
        )}
      </Loaded>
    </div>
  );
}

function FolderView(props: { source: Source; path: string; readme?: ShownEntryFragment | null }): JSX.Element {
  const place = useCodePlace();
  const folder = createFolder(props.source, props.path);

  return (
    <div class={styles.folder} ref={(element) => keepScroll(`readme.${placeName(props.source, props.path)}`, element)}>
      <Loaded query={folder.query} pick={folder.entries}>
        {(entries) => (
          <div class={styles.listing} data-alone={!props.readme}>
            <Show when={entries().length > 0} fallback={<Note>This commit has no files.</Note>}>
              <VirtualRows
                label="Folder"
                place={`folder.${placeName(props.source, props.path)}`}
                items={entries()}
                by={(entry) => entry.path}
                rowHeight={32}
                onEnd={folder.loadMore}
              >
                {(entry) => (
                  <a href={place.to(entry().path)}>
                    <Dynamic component={entryIcons[entry().kind]} />
                    <Fill>{entry().name}</Fill>
                  </a>
                )}
              </VirtualRows>
            </Show>
            <FailedPart query={folder.query} />
          </div>
        )}
      </Loaded>
      <Show when={props.readme?.content && props.readme}>
        {(readme) => (
          <section aria-label="README">
            <Note>
              <a href={place.to(readme().path)}>{readme().name}</a>
              {readme().kind === "LINK" && " is a link to:"}
              {readme().content?.truncated && " is too long to show whole."}
            </Note>
            <Preview source={props.source} path={readme().path} text={readme().content?.text ?? ""} />
          </section>
        )}
      </Show>
    </div>
  );
}
