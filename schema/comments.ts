import { RepositoryError } from "../git-engine/errors.ts";
import { commentOnPullRequest, deleteComment, standingComments } from "../server/pulls/comments.ts";
import { Comments, comments } from "../server/tables/comments.ts";
import { PullRequests } from "../server/tables/pulls.ts";
import { attachmentsField } from "./attachments.ts";
import { builder } from "./builder.ts";
import { SideType } from "./diffs.ts";
import { revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { CommentType, PullRequestType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

CommentType.implement({
  description: "The user's words on a line of one commit, or on a pull request as a whole.",
  fields: (t) => ({
    ...revisedFields(t),
    body: t.exposeString("body", { description: "Markdown. Empty if only attachments came with `requestChanges`." }),
    commit: t.expose("commit", { type: "CommitId", description: "The delivery that it speaks of." }),
    path: t.exposeString("path", { nullable: true, description: "The file. Null for the pull request as a whole." }),
    side: t.expose("side", { type: SideType, nullable: true, description: "Which version of the file." }),
    line: t.exposeInt("line", { nullable: true, description: "Counted from 1." }),
    excerpt: t.exposeString("excerpt", { nullable: true, description: "How that line begins." }),
    sent: t.boolean({
      description: "It has gone to the developer.",
      resolve: ({ sentWithDeliveryId }) => sentWithDeliveryId !== null,
    }),
    deleted: t.exposeBoolean("deleted", { description: "The user took it back, and no list has it." }),
    attachments: attachmentsField(t),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
  }),
});

builder.objectField(PullRequestType, "comments", (t) =>
  t.field({
    type: CommentType.connection,
    description: "The user's comments on all of its deliveries, with the instructions of each request for changes.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, comments, standingComments(id)),
  }),
);

mutation("commentOnPullRequest", {
  description: "Comments on any line, or on a pull request as a whole. The developer gets it with the next hand-off.",
  type: CommentType,
  errors: [RepositoryError],
  input: (t) => ({
    pullRequestId: t.id({ required: true, description: "What to comment on." }),
    body: t.string({ required: true, description: "Markdown." }),
    commit: t.field({ type: "CommitId", description: "One of its deliveries. The latest, unless given." }),
    path: t.string({ description: "A file of that commit, changed or not." }),
    side: t.field({ type: SideType, description: "AFTER, unless given." }),
    line: t.int({ description: "A line of that file, counted from 1." }),
  }),
  ids: { pullRequestId: PullRequests },
  resolve: (input, writer, { store }) => commentOnPullRequest(store, writer, input),
});

mutation("deleteComment", {
  description: "Takes back a comment that the developer has not had yet.",
  type: CommentType,
  input: revisedInput,
  ids: { id: Comments },
  resolve: (input, writer) => writer.commit((tx) => deleteComment(tx, input)),
});
