import { and, eq } from "drizzle-orm";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { type Proposal, type ProposalState, Proposals, proposals } from "../tables/proposals.ts";
import { Runs } from "../tables/runs.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const SETTLED = "Only an open proposal can be decided.";

type Trigger = "adopt" | "dismiss" | "withdraw";

export const proposalMachine: StateMachine<ProposalState, Trigger> = stateMachine<ProposalState, Trigger>("proposal", {
  adopt: { from: ["OPEN"], to: "ADOPTED", refusal: SETTLED },
  dismiss: { from: ["OPEN"], to: "DISMISSED", refusal: SETTLED },
  withdraw: { from: ["OPEN"], to: "WITHDRAWN", refusal: SETTLED },
});

export function proposalRefusals({ state }: Proposal): Record<"adopt" | "dismiss", string | null> {
  return { adopt: proposalMachine.refusal(state, "adopt"), dismiss: proposalMachine.refusal(state, "dismiss") };
}

export function dismissProposal(tx: Transaction, input: RevisedInput): Proposal {
  const { id, state } = Proposals.getRevised(tx, input);

  return Proposals.revise(tx, id, { state: proposalMachine.next(state, "dismiss") }, "proposal.dismissed");
}

/** Stopping a turn takes back what it proposed. */
export const proposalReactions: Reaction[] = [
  {
    on: ["run.ended"],
    react(tx, runId) {
      if (Runs.get(tx, runId).status !== "CANCELLED") return;

      for (const { id, state } of Proposals.where(tx, and(eq(proposals.runId, runId), eq(proposals.state, "OPEN"))))
        Proposals.revise(tx, id, { state: proposalMachine.next(state, "withdraw") }, "proposal.withdrawn");
    },
  },
];
