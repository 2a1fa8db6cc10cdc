import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { createFixedList } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { FileBrowser, FileSearch, fileRowHeight } from "../pulls/file-browser.tsx";
import { FileLine } from "../pulls/file-line.tsx";
import { useAddress } from "../shell/address.ts";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Muted, Note } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

import ComparedFile, { type Compared } from "./compared-file.tsx";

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
          <FailedPart query={query} />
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
