import { type Accessor, createComputed, createMemo, createSignal, on } from "solid-js";
import { type Attempt, createMutation, type Mutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { PullActionsFragment } from "../generated/graphql.ts";
import type { TargetBlockers } from "./target-blockers.ts";

const AcceptDelivery = graphql(`
  mutation AcceptDelivery($input: AcceptDeliveryInput!) {
    result: acceptDelivery(input: $input) { __typename ...Refusal }
  }
`);

const MergePullRequest = graphql(`
  mutation MergePullRequest($input: MergePullRequestInput!) {
    result: mergePullRequest(input: $input) { __typename ...Refusal }
  }
`);

const MergeWhenReady = graphql(`
  mutation MergeWhenReady($input: MergeWhenReadyInput!) {
    result: mergeWhenReady(input: $input) { __typename ...Refusal }
  }
`);

const IntegratePullRequest = graphql(`
  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {
    result: integratePullRequest(input: $input) { __typename ...Refusal }
  }
`);

const ClosePullRequest = graphql(`
  mutation ClosePullRequest($input: ClosePullRequestInput!) {
    result: closePullRequest(input: $input) { __typename ...Refusal }
  }
`);

export const RerunChecks = graphql(`
  mutation RerunChecks($input: RerunChecksInput!) {
    result: rerunChecks(input: $input) { __typename ...Refusal }
  }
`);

interface Command extends Attempt {
  run(): Promise<unknown>;
}

export interface PullCommands {
  commands: Record<"merge" | "enqueue" | "integrate" | "accept" | "keep" | "close", Command>;
  /** The user agrees to merge although none of their checks ran. */
  consented: Accessor<boolean>;
  setConsented(consented: boolean): void;
}

/** The mutations of an open pull request, each bound to the revision and the commit that are on screen. */
export function createPullCommands(pull: Accessor<PullActionsFragment>, blockers: TargetBlockers): PullCommands {
  const [consented, setConsented] = createSignal(false);
  const commit = createMemo(() => pull().delivery.commit);

  const revised = () => ({ id: pull().id, expectedRevision: pull().revision });
  const exact = () => ({ ...revised(), commit: commit() });
  const landing = () => ({ ...exact(), allowUnverified: consented() });

  const commands = {
    merge: bound(createMutation(MergePullRequest), () => ({
      ...landing(),
      expectedTargetCommit: pull().delivery.baseCommit,
      accept: !pull().accepted,
    })),
    enqueue: bound(createMutation(MergeWhenReady), landing),
    integrate: bound(createMutation(IntegratePullRequest), revised),
    accept: bound(createMutation(AcceptDelivery), exact),
    keep: bound(createMutation(RerunChecks), revised),
    close: bound(createMutation(ClosePullRequest), revised),
  };

  // Consent is given to one commit, and so is a refusal.
  createComputed(on(commit, () => setConsented(false)));

  for (const { error, forgetError } of Object.values(commands)) {
    createComputed(on(commit, forgetError));
    // A refusal that Git's blockers repeat is theirs to show, and goes when they do.
    createComputed(() => blockers.list().some(({ message }) => error()?.includes(message)) && forgetError());
  }

  return { commands, consented, setConsented };
}

function bound<Input>(mutation: Mutation<Input, unknown>, input: () => Omit<Input, "idempotencyKey">): Command {
  return { ...mutation, run: () => mutation.run(input()) };
}
