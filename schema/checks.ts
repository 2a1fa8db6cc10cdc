import { eq } from "drizzle-orm";
import type { ApiContext } from "../server/http/graphql.ts";
import { type Verification, verificationOf } from "../server/pulls/merge-gate.ts";
import { type Check, type CheckStatus, Checks, checks, type Delivery } from "../server/tables/pulls.ts";
import type { CheckOrigin } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { CheckType, DeliveryType, PullRequestType, RunType } from "./nodes.ts";
import { listPage } from "./paging.ts";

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
});

const VerificationType = enumType<Verification>("Verification", "What the checks say of a commit.", {
  PENDING: "They have not finished.",
  PASSED: "All passed.",
  FAILED: "At least one did not pass.",
  UNVERIFIED: "None of the user's ran.",
});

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
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
  }),
});

builder.objectFields(DeliveryType, (t) => ({
  verification: t.field({
    type: VerificationType,
    description: "What the checks say of it.",
    resolve: async (delivery, _args, context) => verificationOf(await checksAt(context, delivery)),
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
