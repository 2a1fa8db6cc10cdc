import type { ChangedFile } from "../git-engine/diff.ts";
import { filesOf, patchOf } from "../server/pulls/changes.ts";
import type { DeliveryOrigin } from "../server/tables/pulls.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { DeliveryType, PullRequestType } from "./nodes.ts";
import { connectionType, listPage } from "./paging.ts";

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

const PatchType = builder.objectRef<{ text: string; truncated: boolean }>("Patch").implement({
  description: "One file's changes.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "A unified diff." }),
    truncated: t.exposeBoolean("truncated", { description: "It passed the limit and was cut." }),
  }),
});

const OriginType = enumType<DeliveryOrigin>("DeliveryOrigin", "Where a delivery's files came from.", {
  DEVELOPER: "The developer's turn.",
  USER: "The user's own edits in the task's worktree.",
  INTEGRATION: "It is a candidate: an earlier delivery's change, applied to a target that had moved.",
  REVERT: "It undoes a version.",
});

DeliveryType.implement({
  description: "An immutable commit that a task produced.",
  fields: (t) => ({
    ...createdField(t),
    number: t.exposeInt("number", { description: "Its number in its pull request." }),
    origin: t.expose("origin", { type: OriginType, description: "Where its files came from." }),
    commit: t.expose("commit", { type: "CommitId", description: "What checks, review and merge are bound to." }),
    baseCommit: t.expose("baseCommit", {
      type: "CommitId",
      description: "Its parent, which a merge names as `expectedTargetCommit`.",
    }),
    ref: t.exposeString("ref", { description: "The Git ref that holds it in the project's repository." }),
    summary: t.exposeString("summary", { description: "What the developer said of it." }),
    fileCount: t.exposeInt("fileCount", { description: "Files changed." }),
    additions: t.exposeInt("additions", { description: "Lines added." }),
    deletions: t.exposeInt("deletions", { description: "Lines removed." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
    files: t.field({
      type: ChangedFileConnection,
      description: "What it changes, in order of path.",
      args: t.arg.connectionArgs(),
      async resolve(delivery, args, context) {
        const files = await filesOf(context.services.store, delivery);
        return listPage(
          context,
          args,
          files.map((file, id) => ({ ...file, id })),
        );
      },
    }),
    patch: t.field({
      type: PatchType,
      nullable: true,
      description: "One file's diff. Null if the file is unchanged.",
      args: { path: t.arg.string({ required: true, description: "The file's `path`." }) },
      resolve: (delivery, { path }, { services }) => patchOf(services.store, delivery, path),
    }),
  }),
});
