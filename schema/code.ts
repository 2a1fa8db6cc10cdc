import { type Entry, entriesOf, findEntry } from "../git-engine/browse.ts";
import { type Blame, blameOf, provenanceIn } from "../server/code/blame.ts";
import { contentOf, type FileContent, readmeOf } from "../server/code/files.ts";
import { findPaths, type Snapshot, snapshotAt } from "../server/code/snapshots.ts";
import { fileDownloadPrefix } from "../server/http/file-downloads.ts";
import { builder } from "./builder.ts";
import { commitFields } from "./commits.ts";
import { enumType } from "./fields.ts";
import { DeliveryType, ProjectType, VersionType } from "./nodes.ts";
import { connectionType, positionPage } from "./paging.ts";

type PlacedEntry = Entry & { snapshot: Snapshot };

const KindType = enumType<Entry["kind"]>("TreeEntryKind", "What lies at a path.", {
  FOLDER: "It holds other entries.",
  FILE: "An ordinary file.",
  LINK: "A symbolic link. Its content is its target, which is not followed.",
  SUBMODULE: "Another repository, pinned to a commit. Its files are not in this one.",
});

const FormatType = enumType<FileContent["format"]>("FileFormat", "How a file can be shown.", {
  TEXT: "As lines of UTF-8.",
  IMAGE: "As a picture, from its download.",
  BINARY: "Not at all. It can be downloaded.",
  LFS_POINTER: "Git holds only this note of a file that is kept in Git LFS.",
});

const ContentType = builder.objectRef<FileContent>("FileContent").implement({
  description: "A file, as far as it is shown.",
  fields: (t) => ({
    format: t.expose("format", { type: FormatType, description: "How it can be shown." }),
    sizeBytes: t.exposeFloat("size", { description: "Of the whole file." }),
    text: t.exposeString("text", { description: "Its lines, joined by line feeds. Empty unless it is text." }),
    lineCount: t.exposeInt("lineCount", { description: "How many lines `text` has." }),
    truncated: t.exposeBoolean("truncated", { description: "It goes on past the limit. Its download has all of it." }),
  }),
});

const SpanType = builder.objectRef<Blame["spans"][number]>("BlameSpan").implement({
  description: "Neighbouring lines that one commit last changed.",
  fields: (t) => ({
    ...commitFields(t),
    from: t.exposeInt("from", { description: "The first line, counted from 1." }),
    to: t.exposeInt("to", { description: "The last line." }),
    version: t.expose("versionId", {
      type: VersionType,
      nullable: true,
      description: "The version that is this commit. In a fork it may be the origin's.",
    }),
    delivery: t.expose("deliveryId", {
      type: DeliveryType,
      nullable: true,
      description: "Leads to the pull request, task and message. Null for a commit made outside Wardroom.",
    }),
  }),
});

const BlameType = builder.objectRef<Blame>("Blame").implement({
  description: "Where a file's shown lines came from.",
  fields: (t) => ({
    spans: t.expose("spans", { type: [SpanType], description: "In order of line." }),
    complete: t.exposeBoolean("complete", {
      description: "False if time ran out, so that the oldest lines have no span.",
    }),
  }),
});

const EntryType = builder.objectRef<PlacedEntry>("TreeEntry");
const EntryConnection = connectionType<PlacedEntry>(EntryType);

EntryType.implement({
  description: "A folder, file, link or submodule at one commit.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root, which is the empty path." }),
    name: t.exposeString("name", { description: "The last part of its path." }),
    kind: t.expose("kind", { type: KindType, description: "What it is." }),
    pinnedCommit: t.field({
      type: "CommitId",
      nullable: true,
      description: "A submodule's commit.",
      resolve: ({ kind, object }) => (kind === "SUBMODULE" ? object : null),
    }),
    entries: t.field({
      type: EntryConnection,
      description: "What a folder holds: folders first, then by name.",
      args: t.arg.connectionArgs(),
      async resolve({ snapshot, ...entry }, args, context) {
        const entries = entry.kind === "FOLDER" ? await entriesOf(snapshot.project.path, entry) : [];
        const children = entries.map((child) => ({ ...child, snapshot }));

        return positionPage(context, args, children);
      },
    }),
    readme: t.field({
      type: EntryType,
      nullable: true,
      description: "A folder's README.",
      resolve: async ({ snapshot, ...entry }) =>
        placed(snapshot, entry.kind === "FOLDER" ? await readmeOf(snapshot.project.path, entry) : null),
    }),
    content: t.field({
      type: ContentType,
      nullable: true,
      description: "Null for a folder or a submodule.",
      resolve: (entry) => contentOf(entry.snapshot.project.path, entry),
    }),
    blame: t.field({
      type: BlameType,
      nullable: true,
      description: "Null for anything but text.",
      resolve: (entry, _args, { services }) => blameOf(services.store, entry.snapshot, entry),
    }),
  }),
});

const MatchType = builder.objectRef<{ path: string }>("PathMatch").implement({
  description: "A file that a search found.",
  fields: (t) => ({ path: t.exposeString("path", { description: "From the repository's root." }) }),
});

const MatchConnection = connectionType<{ path: string }>(MatchType);

const SnapshotType = builder.objectRef<Snapshot>("Snapshot").implement({
  description: "A project's files at one commit, read from Git's objects.",
  fields: (t) => ({
    commit: t.expose("commit", { type: "CommitId", description: "Which commit." }),
    delivery: t.field({
      type: DeliveryType,
      nullable: true,
      description: "The delivery that is this commit, if any.",
      resolve: ({ project, commit }, _args, { services }) =>
        provenanceIn(services.store, project, [commit])(commit).deliveryId,
    }),
    downloadPrefix: t.string({
      description: "Followed by a file's percent-encoded path, this is the address of its bytes.",
      resolve: fileDownloadPrefix,
    }),
    entry: t.field({
      type: EntryType,
      nullable: true,
      description: "What lies at a path, if anything.",
      args: { path: t.arg.string({ required: true, description: "From the root, which is the empty path." }) },
      resolve: async (snapshot, { path }) =>
        placed(snapshot, await findEntry(snapshot.project.path, snapshot.commit, path)),
    }),
    findFiles: t.field({
      type: MatchConnection,
      description: "The files whose path holds every word, in any case, best first.",
      args: { ...t.arg.connectionArgs(), query: t.arg.string({ required: true, description: "Words." }) },
      async resolve(snapshot, { query, ...args }, context) {
        const matches = (await findPaths(snapshot, query)).map((path) => ({ path }));

        return positionPage(context, args, matches);
      },
    }),
  }),
});

builder.objectField(ProjectType, "snapshot", (t) =>
  t.field({
    type: SnapshotType,
    nullable: true,
    description: "Its files. If Git no longer has the commit, this fails and says so.",
    args: {
      at: t.arg.string({
        description: "A version such as `v3`, or a commit's full id. The default branch, unless given.",
      }),
    },
    resolve: (project, { at }, { services }) => snapshotAt(services.store, project, at),
  }),
);

function placed(snapshot: Snapshot, entry: Entry | null): PlacedEntry | null {
  return entry && { ...entry, snapshot };
}
