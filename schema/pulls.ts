import { eq } from "drizzle-orm";
import { RepositoryError } from "../git-engine/errors.ts";
import { mergePullRequest } from "../server/landing/merge.ts";
import { nextMove, type PullMove } from "../server/landing/next-move.ts";
import { type PullRefusals, pullRefusals } from "../server/pulls/actions.ts";
import { acceptDelivery, closePullRequest, reopenPullRequest } from "../server/pulls/commands.ts";
import { MergeBlockedError, type MergeBlocker } from "../server/pulls/merge-gate.ts";
import { currentBlockers } from "../server/pulls/target.ts";
import { withAnyOf } from "../server/store/paging.ts";
import { Deliveries, type PullRequestState, PullRequests, pullRequests } from "../server/tables/pulls.ts";
import { builder } from "./builder.ts";
import { ErrorInterface } from "./errors.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { DeliveryType, ProjectType, PullRequestType, TaskType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

const deliveriesOfPull = childrenBy(Deliveries, "pullRequestId");

const StateType = enumType<PullRequestState>("PullRequestState", "How a pull request stands.", {
  OPEN: "It may still land.",
  CLOSED: "The user set it aside.",
  MERGED: "It landed.",
});

const BlockerKindType = enumType<MergeBlocker["kind"]>(
  "MergeBlockerKind",
  "A reason for the merge gate to be closed.",
  {
    NOT_OPEN: "The pull request is closed or merged.",
    TASK_UNFINISHED: "Its task is at work, or stopped short.",
    COMMIT_OUTDATED: "The commit is not the latest delivery.",
    CHECK_MISSING: "A check has no result on this commit.",
    CHECK_FAILED: "A check, or set-up, failed.",
    CHECK_VOID: "A check, or set-up, changed tracked files.",
    SYNTAX_ERROR: "The commit has a new syntax error, or has not been parsed yet.",
    UNVERIFIED: "No check of the user's ran, and they have not consented to that.",
    REVIEW_MISSING: "This commit has no valid review.",
    REVIEW_REJECTED: "The reviewer asked for changes.",
    NOT_ACCEPTED: "The user has not accepted this delivery.",
    DEPENDENCY_NOT_LANDED: "A task that it builds on, in the same repository, has not landed.",
    INTEGRATION_UNFINISHED: "An integration has begun and has no candidate yet.",
    CANDIDATE_CHANGED: "The integration's files were edited after the candidate was frozen.",
    TARGET_MOVED: "The target is not at the expected commit.",
    TARGET_DIRTY: "The target's checkout has uncommitted changes, or files that the merge would overwrite.",
    TARGET_UNAVAILABLE: "The repository or branch is missing, or Git is busy with it.",
  },
);

const BlockerType = builder.objectRef<MergeBlocker>("MergeBlocker").implement({
  description: "One reason why a commit may not land yet.",
  fields: (t) => ({
    kind: t.expose("kind", { type: BlockerKindType, description: "For programs." }),
    message: t.exposeString("message", { description: "For people." }),
  }),
});

builder.objectType(MergeBlockedError, {
  name: "MergeBlockedError",
  interfaces: [ErrorInterface],
  description: "The merge gate is closed, and the branch did not move.",
  fields: (t) => ({ blockers: t.expose("blockers", { type: [BlockerType], description: "Every reason." }) }),
});

const ActionsType = actionsType<keyof PullRefusals>("PullRequestActions", {
  accept: "`acceptDelivery`",
  merge: "`mergePullRequest`, apart from what only Git knows and the consent that `allowUnverified` gives.",
  acceptAndMerge: "`mergePullRequest` with `accept`, apart from what only Git knows.",
  mergeWhenReady: "`mergeWhenReady`, apart from the consent that `allowUnverified` gives.",
  integrate: "`integratePullRequest`, apart from whether the target has moved, which only Git knows.",
  requestChanges: "`requestChanges`",
  requestReview: "`requestReview`",
  revise: "`startTask`, with this as `revises`.",
  close: "`closePullRequest`",
  reopen: "`reopenPullRequest`",
});

const MoveType = enumType<PullMove>("PullRequestMove", "What brings a pull request closer to landing.", {
  MERGE: "`mergePullRequest` with `accept`. If `mergeBlockers` says that the target has moved, `mergeWhenReady`.",
  MERGE_WHEN_READY: "`mergeWhenReady`, since it cannot land yet.",
  REQUEST_CHANGES: "`requestChanges`, since this delivery cannot land.",
  RETRY: "`retryTask`, since its task stopped short.",
  KEEP_DELIVERY: "`rerunChecks`, to go on with a delivery that had passed and that its developer left unchanged.",
  RESOLVE_CONFLICT: "One of its `integration`'s actions.",
  AWAIT_QUEUE: "It is in the merge queue. See `queueEntry`.",
  WAIT: "Nothing for now. Its `actions` say why.",
});

PullRequestType.implement({
  description: "A task's deliveries, with their checks and reviews.",
  fields: (t) => ({
    ...revisedFields(t),
    mergedAt: t.expose("mergedAt", { type: "DateTime", nullable: true, description: "When it landed." }),
    number: t.exposeInt("number", { description: "Its number in its project, which is the same as its task's." }),
    title: t.exposeString("title", { description: "Its task's title." }),
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    targetBranch: t.exposeString("targetBranch", { description: "Where it lands." }),
    project: t.expose("projectId", { type: ProjectType, description: "What it changes." }),
    task: t.expose("taskId", { type: TaskType, description: "What produced it." }),
    delivery: t.field({
      type: DeliveryType,
      description: "The one that would land: the latest that is not withdrawn.",
      resolve: async ({ id }, _args, context) => (await factsOfPull(context, id)).delivery,
    }),
    deliveries: t.field({
      type: DeliveryType.connection,
      description: "All of them.",
      args: t.arg.connectionArgs(),
      resolve: async ({ id }, args, context) => listPage(context, args, await deliveriesOfPull(context, id)),
    }),
    accepted: t.boolean({
      description: "The user has accepted the latest delivery.",
      resolve: ({ acceptedCommit }) => acceptedCommit !== null,
    }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      resolve: async ({ id }, _args, context) => pullRefusals(await factsOfPull(context, id)),
    }),
    nextMove: t.field({
      type: MoveType,
      nullable: true,
      description: "The action to offer first, apart from what only Git knows. Null unless it is open.",
      resolve: async ({ id }, _args, context) => nextMove(await factsOfPull(context, id)),
    }),
    mergeBlockers: t.field({
      type: [BlockerType],
      description:
        "The whole merge gate. It asks Git, so it is slow, and no event tells when the user's checkout changes.",
      resolve: async ({ id }, _args, context) =>
        currentBlockers(context.services.store, await factsOfPull(context, id)),
    }),
  }),
});

builder.objectField(ProjectType, "pullRequests", (t) =>
  t.field({
    type: PullRequestType.connection,
    description: "Its pull requests.",
    args: { ...t.arg.connectionArgs(), states: t.arg({ type: [StateType], description: "Only in these states." }) },
    resolve: ({ id }, { states, ...args }, context) =>
      tablePage(context, args, pullRequests, withAnyOf(eq(pullRequests.projectId, id), pullRequests.state, states)),
  }),
);

lookupField("pullRequest", PullRequestType);

const onPullRequest = { type: PullRequestType, ids: { id: PullRequests } };

mutation("acceptDelivery", {
  ...onPullRequest,
  description: "Accepts one exact delivery, without merging it.",
  scope: "approve",
  input: (t) => ({
    ...revisedInput(t),
    commit: t.field({ type: "CommitId", required: true, description: "The delivery's commit." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => acceptDelivery(tx, input)),
});

mutation("mergePullRequest", {
  ...onPullRequest,
  description: "Fast-forwards the target to one exact commit if the merge gate is open, and makes the next version.",
  scope: "approve",
  errors: [MergeBlockedError, RepositoryError],
  input: (t) => ({
    ...revisedInput(t),
    commit: t.field({ type: "CommitId", required: true, description: "The commit to land." }),
    expectedTargetCommit: t.field({
      type: "CommitId",
      required: true,
      description: "Where the target must be: the commit's `baseCommit`.",
    }),
    accept: t.boolean({ description: "Accepts the delivery too." }),
    allowUnverified: t.boolean({ description: "Consents to merging although no check of the user's ran." }),
  }),
  resolve: (input, writer, { store }) => mergePullRequest(store, writer, input),
});

mutation("closePullRequest", {
  ...onPullRequest,
  description: "Sets a pull request aside. Its deliveries are kept.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => closePullRequest(tx, input)),
});

mutation("reopenPullRequest", {
  ...onPullRequest,
  description: "Puts a closed pull request back as it was.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => reopenPullRequest(tx, input)),
});
