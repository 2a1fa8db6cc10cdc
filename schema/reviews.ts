import type { EnumRef } from "@pothos/core";
import { type Finding, type RejectedSubmission, Reviews, type Verdict } from "../server/tables/pulls.ts";
import { builder, type Types } from "./builder.ts";
import { SideType } from "./diffs.ts";
import { createdField, enumType } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { DeliveryType, MemberType, PullRequestType, ReviewType, RunType } from "./nodes.ts";

const reviewsOfPull = childrenBy(Reviews, "pullRequestId");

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
    rejectedSubmissions: t.expose("rejectedSubmissions", {
      type: [RejectedSubmissionType],
      description: "Its invalid attempts.",
    }),
    run: t.expose("runId", { type: RunType, description: "The reviewer's turn." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
  }),
});

builder.objectField(DeliveryType, "review", (t) =>
  t.field({
    type: ReviewType,
    nullable: true,
    description: "Its latest review.",
    resolve: async ({ pullRequestId, commit }, _args, context) =>
      (await reviewsOfPull(context, pullRequestId)).findLast((review) => review.commit === commit),
  }),
);
