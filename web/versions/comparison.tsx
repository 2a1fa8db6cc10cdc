import FolderTree from "lucide-solid/icons/folder-tree";
import Search from "lucide-solid/icons/search";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { LineRange } from "../generated/graphql.ts";
import { Diff } from "../pulls/diff.tsx";
import { FileLine } from "../pulls/file-line.tsx";
import styles from "../pulls/pulls.module.css";
import { useAddress } from "../shell/address.ts";
import { Button, IconLink } from "../ui/button.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

const FilesQuery = graphql(`
  query ComparedFiles($id: ID!, $from: String!, $to: String!, $search: String!, $after: String) {
    project(id: $id) {
      id
      comparison(from: $from, to: $to) {
        fileCount
        files(first: 200, after: $after, query: $search) {
          edges { node { ...ChangedFile } }
          pageInfo { ...LaterPages }
        }
      }
    }
  }
`);

const PatchQuery = graphql(`
  query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {
    project(id: $id) {
      id
      comparison(from: $from, to: $to) {
        patch(path: $path, slice: $slice, reveal: $reveal) {
          file { ...ChangedFile }
          binary
          text
          truncated
          sliceCount
          gaps { from to }
        }
      }
    }
  }
`);

/** A project, and two of its versions. */
interface Compared {
  id: string;
  from: string;
  to: string;
}

export function Comparison(props: Compared): JSX.Element {
  const address = useAddress();
  const [asked, setAsked] = createSignal<{ search: string; after?: string | null }>({ search: "" });
  const query = createQuery(FilesQuery, () => ({ id: props.id, from: props.from, to: props.to, ...asked() }));
  const files = createMemo(() => nodesOf(query.data()?.project?.comparison?.files));

  // Searching narrows the list, and leaves the open file alone.
  const firstPath = createMemo<string | undefined>((first) => first ?? files()[0]?.path);
  const shown = () => address.get("path") ?? firstPath();

  function loadMore(): void {
    const page = query.data()?.project?.comparison?.files.pageInfo;
    if (page?.hasNextPage && !query.fetching()) setAsked(({ search }) => ({ search, after: page.endCursor }));
  }

  return (
    <Loaded query={query} pick={(result) => result.project?.comparison}>
      {(comparison) => (
        <Show when={comparison().fileCount > 0} fallback={<p class={styles.note}>No file differs.</p>}>
          <div class={styles.fileHeader}>
            <Search />
            <input
              type="search"
              aria-label="Find a changed file"
              placeholder="Find a changed file"
              maxlength={200}
              spellcheck={false}
              onInput={(event) => setAsked({ search: event.currentTarget.value.trim() })}
            />
            <Muted>{counted(comparison().fileCount, "file")}</Muted>
          </div>
          <Show when={files().length > 0} fallback={<p class={styles.note}>No changed file matches.</p>}>
            <div class={styles.files}>
              <VirtualRows
                label="Changed files"
                place={`comparison.${props.id}.${props.from}.${props.to}.${asked().search}`}
                current={shown()}
                items={files()}
                by={(file) => file.path}
                rowHeight={28}
                onEnd={loadMore}
              >
                {(file) => (
                  <a href={address.with({ path: file().path })} aria-current={file().path === shown() || undefined}>
                    <FileLine path={file().path} file={file()} />
                  </a>
                )}
              </VirtualRows>
            </div>
          </Show>
          <Show when={shown()} keyed>
            {(path) => <ComparedFile {...props} path={path} />}
          </Show>
        </Show>
      )}
    </Loaded>
  );
}

function ComparedFile(props: Compared & { path: string }): JSX.Element {
  const { id, from, to, path } = props;
  const [slice, setSlice] = createSignal(0);
  const [reveal, setReveal] = createSignal<LineRange[]>([]);
  const [split, setSplit] = createSignal(false);
  const query = createQuery(PatchQuery, () => ({ id, from, to, path, slice: slice(), reveal: reveal() }));

  return (
    <Loaded query={query} pick={(result) => result.project?.comparison?.patch} missing="Neither version has this file">
      {(patch) => (
        <section aria-label={`Changes to ${path}`}>
          <header class={styles.fileHeader}>
            <FileLine path={path} file={patch().file} />
            <Button look="quiet" onClick={() => setSplit(!split())}>
              {split() ? "Unified" : "Split"}
            </Button>
            <IconLink
              icon={FolderTree}
              label="Show the whole file"
              href={codeAddress(id, patch().file?.status === "DELETED" ? from : to, path)}
            />
          </header>
          <Show when={patch().text === "" && patch().gaps.length === 0}>
            <p class={styles.note}>
              {patch().binary ? "This file is binary or too large, so its lines are not shown." : "It is empty."}
            </p>
          </Show>
          <Show when={patch().truncated}>
            <p class={styles.note}>Very long lines are cut short, and end in “…”.</p>
          </Show>
          <Show when={patch().sliceCount > 1}>
            <nav class={styles.fileHeader} aria-label="Parts of the file">
              <Fill>
                <Muted>
                  Part {slice() + 1} of {patch().sliceCount}
                </Muted>
              </Fill>
              <Button look="quiet" disabled={slice() === 0} onClick={() => setSlice(slice() - 1)}>
                Previous part
              </Button>
              <Button look="quiet" disabled={slice() + 1 >= patch().sliceCount} onClick={() => setSlice(slice() + 1)}>
                Next part
              </Button>
            </nav>
          </Show>
          <ErrorText message={query.error()} />
          <Diff
            patch={patch().text}
            gaps={patch().gaps}
            split={split()}
            sides={["AFTER"]}
            focus={undefined}
            noted={[]}
            onReveal={(lines) => setReveal([...reveal(), { side: "AFTER", ...lines }])}
          />
        </section>
      )}
    </Loaded>
  );
}
