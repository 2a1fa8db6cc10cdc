import type { EnumRef } from "@pothos/core";
import { possibleReviewers, requestReview } from "../server/review/commands.ts";
import { rejectionsOfRuns } from "../server/review/review-tool.ts";
import { Attachments } from "../server/tables/attachments.ts";
import { type Finding, PullRequests, Reviews, type Verdict } from "../server/tables/pulls.ts";
import type { RejectedSubmission } from "../server/tables/review-rejections.ts";
import { Members } from "../server/tables/rooms.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { attachmentsField } from "./attachments.ts";
import { builder, type Types } from "./builder.ts";
import { SideType } from "./diffs.ts";
import { createdField, enumType } from "./fields.ts";
import { batched, childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { DeliveryType, MemberType, PullRequestType, ReviewType, RunType } from "./nodes.ts";
import { listPage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

const reviewsOfPull = childrenBy(Reviews, "pullRequestId");

const rejectionsOfRun = batched((reader, runIds) => {
  const rows = rejectionsOfRuns(reader, runIds);
  return (id) => rows.filter(({ runId }) => runId === id);
});

export const VerdictType: EnumRef<Types, Verdict> = enumType("Verdict", "A reviewer's decision.", {
  APPROVE: "The commit may land.",
  REQUEST_CHANGES: "It may not.",
});

const FindingType = builder.objectRef<Finding>("Finding").implement({
  description: "A defect, at a line that exists.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "The file." }),
    side: t.expose("side", { type: SideType, description: "Which version of it." }),
    line: t.exposeInt("line", { description: "Counted from 1." }),
    problem: t.exposeString("problem", { description: "What is wrong." }),
    evidence: t.exposeString("evidence", { description: "What shows it." }),
    consequence: t.exposeString("consequence", { description: "What it leads to." }),
    fix: t.exposeString("fix", { description: "The smallest fix." }),
  }),
});

const RejectedSubmissionType = builder.objectRef<RejectedSubmission>("RejectedSubmission").implement({
  description: "An attempt at a review that the server refused.",
  fields: (t) => ({
    submission: t.exposeString("submission", { description: "What the reviewer sent." }),
    problems: t.exposeStringList("problems", { description: "Why it was refused." }),
  }),
});

ReviewType.implement({
  description: "A second agent's review of one commit.",
  fields: (t) => ({
    ...createdField(t),
    commit: t.expose("commit", { type: "CommitId", description: "The only commit that it speaks of." }),
    reviewer: t.expose("memberId", { type: MemberType, description: "Who reviewed. Never the author." }),
    verdict: t.expose("verdict", {
      type: VerdictType,
      nullable: true,
      description: "Null when no valid review came, which approves nothing.",
    }),
    summary: t.exposeString("summary", { description: "The review in short." }),
    findings: t.expose("findings", { type: [FindingType], description: "Five at most." }),
    limitations: t.exposeStringList("limitations", { description: "What the reviewer could not settle." }),
    rejectedSubmissions: t.field({
      type: [RejectedSubmissionType],
      description: "Its invalid attempts.",
      resolve: ({ runId }, _args, context) => rejectionsOfRun(context, runId),
    }),
    outdated: t.boolean({
      description: "Its commit is no longer the one that would land.",
      resolve: async ({ pullRequestId, commit }, _args, context) =>
        commit !== (await factsOfPull(context, pullRequestId)).delivery.commit,
    }),
    instructions: t.exposeString("instructions", {
      nullable: true,
      description: "What the user told the reviewer when asking for it.",
    }),
    attachments: attachmentsField(t),
    run: t.expose("runId", { type: RunType, description: "The reviewer's turn." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
  }),
});

builder.objectField(DeliveryType, "review", (t) =>
  t.field({
    type: ReviewType,
    nullable: true,
    description: "Its latest review, which is the only one that counts.",
    resolve: async ({ pullRequestId, commit }, _args, context) =>
      (await reviewsOfPull(context, pullRequestId)).findLast((review) => review.commit === commit),
  }),
);

builder.objectField(DeliveryType, "reviews", (t) =>
  t.field({
    type: ReviewType.connection,
    description: "Every review of it.",
    args: t.arg.connectionArgs(),
    async resolve({ pullRequestId, commit }, args, context) {
      const all = await reviewsOfPull(context, pullRequestId);
      return listPage(
        context,
        args,
        all.filter((review) => review.commit === commit),
      );
    },
  }),
);

builder.objectField(PullRequestType, "possibleReviewers", (t) =>
  t.field({
    type: MemberType.connection,
    description: "The members that `requestReview` would take.",
    args: t.arg.connectionArgs(),
    resolve({ taskId }, args, context) {
      const { store } = context.services;
      return listPage(context, args, possibleReviewers(store, Tasks.get(store, taskId)));
    },
  }),
);

mutation("requestReview", {
  description: "Has the current delivery reviewed again. It withdraws acceptance, and nothing merges until it is in.",
  scope: "approve",
  type: PullRequestType,
  input: (t) => ({
    ...revisedInput(t),
    memberId: t.id({ description: "A member of the room, never an author. The task's reviewer, unless given." }),
    instructions: t.string({ description: "For the reviewer, who then sees the previous review too." }),
    attachmentIds: t.idList({ description: "Files sent to `/uploads`." }),
  }),
  ids: { id: PullRequests, memberId: Members, attachmentIds: Attachments },
  resolve: (input, writer) => writer.commit((tx) => requestReview(tx, input)),
});
