import FolderTree from "lucide-solid/icons/folder-tree";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { createFixedList } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { LineRange } from "../generated/graphql.ts";
import { Diff } from "../pulls/diff.tsx";
import { FileBrowser, FileSearch, fileRowHeight } from "../pulls/file-browser.tsx";
import { FileLine } from "../pulls/file-line.tsx";
import { isSplit, PatchFrame, PatchHeader } from "../pulls/patch-frame.tsx";
import { parsePart } from "../pulls/place.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Muted, Note } from "../ui/layout.tsx";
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
        patch(path: $path, slice: $slice, reveal: $reveal) { ...ShownPatch }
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
  const [search, setSearch] = createSignal("");
  const { query, list, loadMore } = createFixedList(
    FilesQuery,
    () => ({ id: props.id, from: props.from, to: props.to, search: search() }),
    (result) => result.project?.comparison?.files,
  );
  const files = () => list() ?? [];

  // Searching narrows the list, and leaves the open file alone.
  const firstPath = createMemo<string | undefined>((first) => first ?? files()[0]?.path);
  const shown = () => address.get("path") ?? firstPath();

  return (
    <Loaded query={query} pick={(result) => result.project?.comparison}>
      {(comparison) => (
        <Show when={comparison().fileCount > 0} fallback={<Note>No file differs.</Note>}>
          <FileSearch label="Find a changed file" onSearch={setSearch}>
            <Muted>{counted(comparison().fileCount, "file")}</Muted>
          </FileSearch>
          <Show when={files().length === 0}>
            <Note>No changed file matches.</Note>
          </Show>
          <FileBrowser
            list={
              <Show when={files().length > 0 && comparison().fileCount > 1}>
                <VirtualRows
                  label="Changed files"
                  place={`comparison.${props.id}.${props.from}.${props.to}.${search()}`}
                  current={shown()}
                  items={files()}
                  by={(file) => file.path}
                  rowHeight={fileRowHeight}
                  onEnd={loadMore}
                >
                  {(file) => (
                    <a
                      href={address.with({ path: file().path, pathPart: undefined })}
                      aria-current={file().path === shown() || undefined}
                    >
                      <FileLine path={file().path} file={file()} />
                    </a>
                  )}
                </VirtualRows>
              </Show>
            }
          >
            <Show when={shown()} keyed>
              {(path) => <ComparedFile {...props} path={path} />}
            </Show>
          </FileBrowser>
        </Show>
      )}
    </Loaded>
  );
}

function ComparedFile(props: Compared & { path: string }): JSX.Element {
  const { id, from, to, path } = props;
  const address = useAddress();
  // A task's pane may be open beside this, and has the names `file` and `part`.
  const slice = () => parsePart(address.get("pathPart")) ?? 0;
  const [reveal, setReveal] = createSignal<LineRange[]>([]);
  const query = createQuery(PatchQuery, () => ({ id, from, to, path, slice: slice(), reveal: reveal() }));

  return (
    <Loaded query={query} pick={(result) => result.project?.comparison?.patch} missing="Neither version has this file">
      {(patch) => (
        <section aria-label={`Changes to ${path}`}>
          <PatchHeader path={path} file={patch().file}>
            <IconLink
              icon={FolderTree}
              label="Show the whole file"
              href={codeAddress(id, patch().file?.status === "DELETED" ? from : to, path)}
            />
          </PatchHeader>
          <PatchFrame patch={patch()} partHref={(part) => address.with({ path, pathPart: String(part) })}>
            <ErrorText message={query.error()} />
            <Diff
              patch={patch().text}
              gaps={patch().gaps}
              split={isSplit()}
              sides={["AFTER"]}
              focus={undefined}
              noted={[]}
              onReveal={(lines) => setReveal([...reveal(), { side: "AFTER", ...lines }])}
            />
          </PatchFrame>
        </section>
      )}
    </Loaded>
  );
}
