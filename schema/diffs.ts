import type { EnumRef } from "@pothos/core";
import type { ChangedFile } from "../git-engine/diff.ts";
import { snapshotAt } from "../server/code/snapshots.ts";
import { type Comparison, comparisonOf, filesOf, searchFiles } from "../server/pulls/changes.ts";
import { type FileSizes, type Patch, patchOf } from "../server/pulls/patch.ts";
import type { Side } from "../server/tables/comments.ts";
import { Deliveries } from "../server/tables/pulls.ts";
import { builder, type Types } from "./builder.ts";
import { enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { DeliveryType, ProjectType } from "./nodes.ts";
import { connectionType, listPage } from "./paging.ts";

export const SideType: EnumRef<Types, Side> = enumType("DiffSide", "A side of a diff.", {
  BEFORE: "The base commit.",
  AFTER: "The changed commit.",
});

const FileStatusType = enumType<ChangedFile["status"]>("FileStatus", "What happened to a file.", {
  ADDED: "It is new.",
  MODIFIED: "Its content or mode changed.",
  DELETED: "It is gone.",
  RENAMED: "It moved, and may have changed too.",
});

const ChangedFileType = builder.objectRef<ChangedFile>("ChangedFile").implement({
  description: "One file of a diff.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root." }),
    previousPath: t.exposeString("previousPath", { nullable: true, description: "Where it was before a rename." }),
    status: t.expose("status", { type: FileStatusType, description: "What happened to it." }),
    additions: t.exposeInt("additions", { description: "Lines added." }),
    deletions: t.exposeInt("deletions", { description: "Lines removed." }),
    binary: t.exposeBoolean("binary", { description: "It is not text, or too large to compare." }),
  }),
});

const ChangedFileConnection = connectionType<ChangedFile>(ChangedFileType);

const GapType = builder.objectRef<Patch["gaps"][number]>("PatchGap").implement({
  description: "Unchanged lines that a patch leaves out, numbered on the AFTER side. `reveal` brings them in.",
  fields: (t) => ({
    from: t.exposeInt("from", { description: "The first line." }),
    to: t.exposeInt("to", { description: "The last line." }),
  }),
});

const FileSizesType = builder.objectRef<FileSizes>("FileSizes").implement({
  description: "A file's size on each side of a diff.",
  fields: (t) => ({
    beforeBytes: t.exposeFloat("beforeBytes", { nullable: true, description: "Null if the file is new." }),
    afterBytes: t.exposeFloat("afterBytes", { nullable: true, description: "Null if the file is gone." }),
    tooLarge: t.exposeBoolean("tooLarge", { description: "A side is past the size up to which text is compared." }),
  }),
});

const PatchType = builder.objectRef<Patch>("Patch").implement({
  description: "One slice of one file's diff. Most files have a single slice.",
  fields: (t) => ({
    file: t.expose("file", { type: ChangedFileType, nullable: true, description: "Null if the file is unchanged." }),
    binary: t.exposeBoolean("binary", { description: "It is not text, or too large to compare, and has no lines." }),
    sizes: t.expose("sizes", { type: FileSizesType, nullable: true, description: "Null unless it is `binary`." }),
    text: t.exposeString("text", { description: "A unified diff. Empty when there is no line to show." }),
    truncated: t.exposeBoolean("truncated", { description: "A line passed the limit and was cut." }),
    slice: t.exposeInt("slice", { description: "Which slice this is, counted from 0." }),
    sliceCount: t.exposeInt("sliceCount", { description: "How many the file has." }),
    gaps: t.expose("gaps", { type: [GapType], description: "What this slice leaves out." }),
  }),
});

const LinePlaceInput = builder.inputType("LinePlace", {
  description: "A line of a file.",
  fields: (t) => ({
    side: t.field({ type: SideType, required: true, description: "Which version of the file." }),
    line: t.int({ required: true, description: "Counted from 1." }),
  }),
});

const LineRangeInput = builder.inputType("LineRange", {
  description: "Neighbouring lines of a file.",
  fields: (t) => ({
    side: t.field({ type: SideType, required: true, description: "Which version of the file." }),
    from: t.int({ required: true, description: "The first, counted from 1." }),
    to: t.int({ required: true, description: "The last line." }),
  }),
});

const SINCE = "Another delivery to compare with, in place of the base commit.";

builder.objectFields(DeliveryType, (t) => ({
  files: t.field({
    type: ChangedFileConnection,
    description: "What it changes, in order of path.",
    args: {
      ...t.arg.connectionArgs(),
      query: t.arg.string({ description: "Only files whose path holds each of these words, in any case." }),
      since: t.arg.id({ description: SINCE }),
    },
    async resolve(delivery, { query, since, ...args }, context) {
      const comparison = comparisonOf(context.services.store, delivery, optionalRowId(Deliveries, since));
      return listPage(context, args, await searchFiles(comparison, query));
    },
  }),
  patch: t.field({
    type: PatchType,
    nullable: true,
    description: "One file's diff. An unchanged file is one gap. Null if neither side has the file.",
    args: {
      path: t.arg.string({ required: true, description: "From the repository's root." }),
      since: t.arg.id({ description: SINCE }),
      slice: t.arg.int({ description: "Counted from 0. The first, unless this or `at` is given." }),
      at: t.arg({ type: LinePlaceInput, description: "Asks for the slice that holds this line." }),
      reveal: t.arg({ type: [LineRangeInput], description: "Unchanged lines to show too." }),
    },
    resolve: (delivery, { path, since, ...request }, { services }) =>
      patchOf(comparisonOf(services.store, delivery, optionalRowId(Deliveries, since)), path, request),
  }),
}));

const ComparisonType = builder.objectRef<Comparison>("Comparison").implement({
  description: "How two commits of a project differ.",
  fields: (t) => ({
    fileCount: t.int({ description: "How many files differ.", resolve: async (both) => (await filesOf(both)).length }),
    files: t.field({
      type: ChangedFileConnection,
      description: "The files that differ, in order of path.",
      args: {
        ...t.arg.connectionArgs(),
        query: t.arg.string({ description: "Only files whose path holds each of these words, in any case." }),
      },
      resolve: async (both, { query, ...args }, context) => listPage(context, args, await searchFiles(both, query)),
    }),
    patch: t.field({
      type: PatchType,
      nullable: true,
      description: "One file's diff. An unchanged file is one gap. Null if neither side has the file.",
      args: {
        path: t.arg.string({ required: true, description: "From the repository's root." }),
        slice: t.arg.int({ description: "Counted from 0. The first, unless given." }),
        reveal: t.arg({ type: [LineRangeInput], description: "Unchanged lines to show too." }),
      },
      resolve: (both, { path, ...request }) => patchOf(both, path, request),
    }),
  }),
});

builder.objectField(ProjectType, "comparison", (t) =>
  t.field({
    type: ComparisonType,
    nullable: true,
    description: "Compares two of its versions or commits. If Git no longer has one, this fails and says so.",
    args: {
      from: t.arg.string({ required: true, description: "A version such as `v3`, or a commit's full id." }),
      to: t.arg.string({ required: true, description: "Another, older or newer." }),
    },
    async resolve(project, { from, to }, { services: { store } }) {
      const [before, after] = await Promise.all([snapshotAt(store, project, from), snapshotAt(store, project, to)]);
      return { root: project.path, from: before.commit, to: after.commit };
    },
  }),
);
