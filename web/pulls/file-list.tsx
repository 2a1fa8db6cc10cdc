import CircleX from "lucide-solid/icons/circle-x";
import MessageSquare from "lucide-solid/icons/message-square";
import { type Accessor, createMemo, type JSX, Show } from "solid-js";
import { createFixedList, type FixedList } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { ChangedFileFragment, DeliveryFilesQuery } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { counted } from "../ui/format.tsx";
import { Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { fileRowHeight } from "./file-browser.tsx";
import { FileLine } from "./file-line.tsx";
import type { Note } from "./notes.tsx";
import { showing } from "./place.ts";

const FilesQuery = graphql(`
  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {
    node(id: $id) {
      __typename
      id
      ... on Delivery {
        files(first: 200, after: $after, since: $since, query: $search) {
          edges { node { ...ChangedFile } }
          pageInfo { ...LaterPages }
        }
      }
    }
  }
`);

export function createFiles(
  id: string,
  since: string | undefined,
  search: Accessor<string>,
): FixedList<DeliveryFilesQuery, ChangedFileFragment> {
  return createFixedList(
    FilesQuery,
    () => ({ id, since, search: search() || undefined }),
    ({ node }) => (node?.__typename === "Delivery" ? node.files : undefined),
  );
}

interface FileListProps {
  files: ChangedFileFragment[];
  /** Names the list, so that it keeps its place and follows the open file. */
  place: string;
  search: string;
  notes: Note[];
  shown: string | undefined;
  onEnd: () => void;
}

export function FileList(props: FileListProps): JSX.Element {
  const address = useAddress();

  // A file with a note comes first if the diff does not hold it, or holds it further down than is loaded.
  const rows = createMemo<{ path: string; file?: ChangedFileFragment }[]>(() => {
    const listed = new Set(props.files.flatMap(({ path, previousPath }) => [path, previousPath]));
    const noted = new Set(props.search ? [] : props.notes.map(({ path }) => path).filter((path) => !listed.has(path)));

    return [...[...noted].map((path) => ({ path })), ...props.files.map((file) => ({ path: file.path, file }))];
  });

  return (
    <Show when={rows().length > (props.search || props.shown !== rows()[0]?.path ? 0 : 1)}>
      <VirtualRows
        label="Changed files"
        place={props.place}
        current={props.shown}
        items={rows()}
        by={(row) => row.path}
        rowHeight={fileRowHeight}
        onEnd={props.onEnd}
      >
        {(row) => {
          const names = (path: string | undefined) => path === row().path || path === row().file?.previousPath;
          const count = (kind: "finding" | "comment") =>
            props.notes.filter((note) => note[kind] && names(note.path)).length;

          return (
            <a href={address.with(showing(row().path))} aria-current={names(props.shown ?? "") || undefined}>
              <FileLine path={row().path} file={row().file}>
                <Show when={count("finding")}>
                  <Status look={{ label: counted(count("finding"), "finding"), tone: "bad", icon: CircleX }} />
                </Show>
                <Show when={count("comment")}>
                  <Status
                    look={{ label: counted(count("comment"), "comment"), tone: "neutral", icon: MessageSquare }}
                  />
                </Show>
              </FileLine>
            </a>
          );
        }}
      </VirtualRows>
    </Show>
  );
}
