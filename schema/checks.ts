import type { EnumRef } from "@pothos/core";
import { and, eq } from "drizzle-orm";
import { adoptCheck, checkRefusals, dropCheck, rerunChecks } from "../server/checks/commands.ts";
import type { ApiContext } from "../server/http/graphql.ts";
import { type Verification, verificationOf } from "../server/pulls/merge-gate.ts";
import type { BaseResult } from "../server/tables/checks.ts";
import { type Check, type CheckStatus, Checks, checks, type Delivery, PullRequests } from "../server/tables/pulls.ts";
import type { CheckOrigin } from "../server/tables/tasks.ts";
import { builder, type Types } from "./builder.ts";
import { actionsType, createdField, enumType } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { CheckType, DeliveryType, PullRequestType, RunType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

const checksOfPull = childrenBy(Checks, "pullRequestId", eq(checks.superseded, false));

async function checksAt(context: ApiContext, { pullRequestId, commit }: Delivery): Promise<Check[]> {
  return (await checksOfPull(context, pullRequestId)).filter((check) => check.commit === commit);
}

const StatusType = enumType<CheckStatus>("CheckStatus", "A check's result.", {
  PENDING: "It has not started.",
  RUNNING: "It is under way.",
  PASSED: "It exited with 0.",
  FAILED: "It did not.",
  VOID: "It changed tracked files, so it says nothing about the commit.",
  SKIPPED: "What came before it stopped it from running.",
  INTERRUPTED: "It was cancelled, or the server stopped under it.",
});

const OriginType = enumType<CheckOrigin>("CheckOrigin", "Where a check comes from.", {
  SETUP: "It is the project's set-up command.",
  PROJECT: "The project's settings.",
  TASK: "The user gave it for this task.",
  DECLARED: "The developer added it. It can block a merge, and does not make a delivery verified.",
});

const BaseResultType = enumType<BaseResult>("BaseResult", "How a failed check does without the delivery.", {
  PASSED: "It passes on the base.",
  FAILED: "It fails there too.",
  UNKNOWN: "Set-up failed there, or tracked files were changed.",
});

const CheckActionsType = actionsType("CheckActions", {
  rerun: "`rerunChecks`",
  decide: "`dropCheck` and `adoptCheck`",
});

export const VerificationType: EnumRef<Types, Verification> = enumType<Verification>(
  "Verification",
  "What the checks say of a commit.",
  {
    PENDING: "They have not finished.",
    PASSED: "All passed.",
    FAILED: "At least one failed, or was void.",
    STOPPED: "None failed, but one was interrupted or skipped.",
    UNVERIFIED: "None of the user's ran.",
  },
);

CheckType.implement({
  description: "A command that the server ran on one commit, in a checkout that no agent wrote to.",
  fields: (t) => ({
    ...createdField(t),
    commit: t.expose("commit", { type: "CommitId", description: "The only commit that it speaks of." }),
    command: t.exposeString("command", { description: "A line for the shell." }),
    origin: t.expose("origin", { type: OriginType, description: "Where it comes from." }),
    status: t.expose("status", { type: StatusType, description: "Its result." }),
    exitCode: t.exposeInt("exitCode", { nullable: true, description: "Null unless it exited by itself." }),
    note: t.exposeString("note", {
      nullable: true,
      description: "Why it failed or is void, as words that follow “it”.",
    }),
    run: t.expose("runId", { type: RunType, nullable: true, description: "Its execution, which has the log." }),
    baseResult: t.expose("baseResult", {
      type: BaseResultType,
      nullable: true,
      description: "Set once a failure has been compared with the delivery's base.",
    }),
    baseRun: t.expose("baseRunId", { type: RunType, nullable: true, description: "Its execution on the base." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
  }),
});

builder.objectFields(DeliveryType, (t) => ({
  verification: t.field({
    type: VerificationType,
    description: "What the checks say of it.",
    resolve: async (delivery, _args, context) => verificationOf(await checksAt(context, delivery)),
  }),
  checkActions: t.field({
    type: CheckActionsType,
    description: "What the user can do with its checks now.",
    resolve: async (delivery, _args, context) =>
      checkRefusals(delivery, await factsOfPull(context, delivery.pullRequestId)),
  }),
  earlierChecks: t.field({
    type: CheckType.connection,
    description: "Results that a rerun superseded, or whose check was dropped.",
    args: t.arg.connectionArgs(),
    resolve: ({ pullRequestId, commit }, args, context) =>
      tablePage(
        context,
        args,
        checks,
        and(eq(checks.pullRequestId, pullRequestId), eq(checks.commit, commit), eq(checks.superseded, true)),
      ),
  }),
  setup: t.field({
    type: CheckType,
    nullable: true,
    description: "The set-up that ran before its checks.",
    resolve: async (delivery, _args, context) =>
      (await checksAt(context, delivery)).find(({ origin }) => origin === "SETUP"),
  }),
  checks: t.field({
    type: CheckType.connection,
    description: "The latest result of each check.",
    args: t.arg.connectionArgs(),
    resolve: async (delivery, args, context) =>
      listPage(
        context,
        args,
        (await checksAt(context, delivery)).filter(({ origin }) => origin !== "SETUP"),
      ),
  }),
}));

mutation("rerunChecks", {
  description: "Runs the checks and review of a pull request's latest delivery again. Earlier results are kept.",
  type: PullRequestType,
  input: revisedInput,
  ids: { id: PullRequests },
  resolve: (input, writer) => writer.commit((tx) => rerunChecks(tx, input)),
});

mutation("dropCheck", {
  description: "Removes a declared check from its task. Unless it had passed, the other checks and review run again.",
  scope: "approve",
  type: CheckType,
  input: (t) => ({ id: t.id({ required: true, description: "The check's latest result." }) }),
  ids: { id: Checks },
  resolve: (input, writer) => writer.commit((tx) => dropCheck(tx, input)),
});

mutation("adoptCheck", {
  description: "Adds a declared check to the project's own. Its result then counts towards verification.",
  scope: "approve",
  type: CheckType,
  input: (t) => ({ id: t.id({ required: true, description: "The check's latest result." }) }),
  ids: { id: Checks },
  resolve: (input, writer) => writer.commit((tx) => adoptCheck(tx, input)),
});
