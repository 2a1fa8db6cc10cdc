import type { DeliveryOrigin } from "../server/tables/pulls.ts";
import { createdField, enumType } from "./fields.ts";
import { DeliveryType, PullRequestType } from "./nodes.ts";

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
    withdrawn: t.exposeBoolean("withdrawn", { description: "It is a candidate whose integration was cancelled." }),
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
  }),
});
