import { eq } from "drizzle-orm";
import { versionNumbered } from "../server/code/snapshots.ts";
import { revertRefusal, revertVersion } from "../server/requests/revert.ts";
import { type ModelUse, type Receipt, type Version, Versions, versions } from "../server/tables/versions.ts";
import { builder } from "./builder.ts";
import { actionsType, createdField } from "./fields.ts";
import { childBy } from "./loaders.ts";
import { mutation } from "./mutation.ts";
import { ProjectType, PullRequestType, TaskType, VersionType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { VerdictType } from "./reviews.ts";

const versionOfPull = childBy(Versions, "pullRequestId");

const ReceiptCheckType = builder.objectRef<Receipt["checks"][number]>("ReceiptCheck").implement({
  description: "A check that passed on the commit that landed.",
  fields: (t) => ({
    command: t.exposeString("command", { description: "A line for the shell." }),
    exitCode: t.exposeInt("exitCode", { nullable: true, description: "Its exit code." }),
  }),
});

const ReceiptReviewType = builder.objectRef<NonNullable<Receipt["review"]>>("ReceiptReview").implement({
  description: "The review of the commit that landed.",
  fields: (t) => ({
    verdict: t.expose("verdict", { type: VerdictType, description: "The decision." }),
    reviewer: t.exposeString("reviewer", { description: "The member's name." }),
    model: t.exposeString("model", { description: "Its model's name." }),
    summary: t.exposeString("summary", { description: "The review in short." }),
  }),
});

const ModelUseType = builder.objectRef<ModelUse>("ReceiptModel").implement({
  description: "What one model was used for the task that landed.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The model's name." }),
    calls: t.exposeInt("calls", { description: "How often it was called." }),
    inputTokens: t.exposeFloat("inputTokens", { description: "Tokens sent, cached ones included." }),
    outputTokens: t.exposeFloat("outputTokens", { description: "Tokens received." }),
    estimated: t.exposeBoolean("estimated", { description: "For some call the provider gave no counts." }),
  }),
});

const ReceiptType = builder.objectRef<Receipt>("Receipt").implement({
  description: "Why a commit was allowed to land, as it stood at that moment.",
  fields: (t) => ({
    commit: t.expose("commit", { type: "CommitId", description: "What landed." }),
    previousCommit: t.expose("previousCommit", { type: "CommitId", description: "Where the branch was before." }),
    checks: t.expose("checks", { type: [ReceiptCheckType], description: "The checks that passed." }),
    unverified: t.exposeBoolean("unverified", { description: "The user consented to merge with no check of theirs." }),
    review: t.expose("review", {
      type: ReceiptReviewType,
      nullable: true,
      description: "Null when the user had turned review off.",
    }),
    developer: t.string({
      description: "The name of the member who wrote it. Null when none did, as in a revert that Git made.",
      nullable: true,
      resolve: ({ developer }) => developer?.name,
    }),
    developerModel: t.string({
      description: "The developer's model.",
      nullable: true,
      resolve: ({ developer }) => developer?.model,
    }),
    models: t.expose("models", { type: [ModelUseType], description: "Every model that its task called." }),
    mergedBy: t.exposeString("mergedBy", { description: "Who merged." }),
  }),
});

const ActionsType = actionsType<"revert">("VersionActions", { revert: "`revertVersion`" });

VersionType.implement({
  description: "vN of a project. v0 is where it started, and only a merge makes the next.",
  fields: (t) => ({
    ...createdField(t),
    number: t.exposeInt("number", { description: "The N of vN." }),
    branch: t.exposeString("branch", { description: "The branch that it is on." }),
    commit: t.expose("commit", { type: "CommitId", description: "Its commit." }),
    project: t.expose("projectId", { type: ProjectType, description: "What it is a version of." }),
    pullRequest: t.expose("pullRequestId", {
      type: PullRequestType,
      nullable: true,
      description: "What made it. Null for v0.",
    }),
    receipt: t.expose("receipt", { type: ReceiptType, nullable: true, description: "Null for v0." }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      resolve: (version, _args, { services }) => ({ revert: revertRefusal(services.store, version) }),
    }),
    noteProblem: t.exposeString("noteProblem", {
      nullable: true,
      description: "Why the receipt could not be written as a Git note.",
    }),
  }),
});

builder.objectField(ProjectType, "versions", (t) =>
  t.field({
    type: VersionType.connection,
    description: "Its versions, from v0.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, versions, eq(versions.projectId, id)),
  }),
);

builder.objectField(ProjectType, "version", (t) =>
  t.field({
    type: VersionType,
    nullable: true,
    description: "One of its versions, if there is such a one.",
    args: { number: t.arg.int({ required: true, description: "The N of vN." }) },
    resolve: ({ id }, { number }, { services }) => versionNumbered(services.store, id, number),
  }),
);

builder.objectField(ProjectType, "latestVersion", (t) =>
  t.field({
    type: VersionType,
    description: "Its newest version, which is v0 until something is merged.",
    resolve: ({ id }, _args, { services }) => Versions.last(services.store, eq(versions.projectId, id)) as Version,
  }),
);

builder.objectField(PullRequestType, "version", (t) =>
  t.field({
    type: VersionType,
    nullable: true,
    description: "What its merge made.",
    resolve: ({ id }, _args, context) => versionOfPull(context, id),
  }),
);

mutation("revertVersion", {
  type: TaskType,
  ids: { id: Versions },
  description: "Starts a task whose pull request undoes a version. Nothing changes on the branch until that is merged.",
  input: (t) => ({ id: t.id({ required: true, description: "The version." }) }),
  resolve: (input, writer, { store }) => revertVersion(store, writer, input),
});
