import type { LucideIcon } from "lucide-solid";
import File from "lucide-solid/icons/file";
import FileSymlink from "lucide-solid/icons/file-symlink";
import Folder from "lucide-solid/icons/folder";
import FolderGit from "lucide-solid/icons/folder-git-2";
import { type Accessor, createMemo, createSignal } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { FolderEntriesQuery, TreeEntryKind } from "../generated/graphql.ts";
import type { Source } from "./place.ts";

const EntriesQuery = graphql(`
  query FolderEntries($id: ID!, $at: String!, $path: String!, $after: String) {
    project(id: $id) {
      id
      snapshot(at: $at) {
        entry(path: $path) {
          entries(first: 200, after: $after) {
            edges { node { path name kind } }
            pageInfo { ...LaterPages }
          }
        }
      }
    }
  }
`);

export interface ListedEntry {
  path: string;
  name: string;
  kind: TreeEntryKind;
}

export interface OpenFolder {
  query: Query<FolderEntriesQuery>;
  /** As far as they are loaded. */
  entries: Accessor<ListedEntry[] | undefined>;
  hasMore: Accessor<boolean>;
  loadMore: () => void;
}

export const entryIcons: Record<TreeEntryKind, LucideIcon> = {
  FOLDER: Folder,
  FILE: File,
  LINK: FileSymlink,
  SUBMODULE: FolderGit,
};

export function createFolder({ projectId, commit }: Source, path: string): OpenFolder {
  const [after, setAfter] = createSignal<string | null>(null);
  const query = createQuery(EntriesQuery, () => ({ id: projectId, at: commit, path, after: after() }));
  const page = () => query.data()?.project?.snapshot?.entry?.entries;
  const hasMore = () => page()?.pageInfo.hasNextPage ?? false;

  return {
    query,
    entries: createMemo(() => query.data() && nodesOf(page())),
    hasMore,
    loadMore: () => void (hasMore() && setAfter(page()?.pageInfo.endCursor ?? null)),
  };
}
