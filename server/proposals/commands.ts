import { and, eq } from "drizzle-orm";
import { pinAgreement } from "../agreements/commands.ts";
import type { KeyFile } from "../key-file.ts";
import { startTask } from "../requests/start-task.ts";
import { submit } from "../requests/submission.ts";
import { addMember } from "../rooms/members.ts";
import type { Services } from "../services.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Writer } from "../store/store.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import { type Proposal, type ProposalState, Proposals, proposals } from "../tables/proposals.ts";
import { Runs } from "../tables/runs.ts";
import { createAgent } from "../team/agents.ts";
import { stateMachine } from "../transitions.ts";

const SETTLED = "Only an open proposal can be decided.";

const proposalMachine = stateMachine<ProposalState, "adopt" | "dismiss" | "withdraw">("proposal", {
  adopt: { from: ["OPEN"], to: "ADOPTED", refusal: SETTLED },
  dismiss: { from: ["OPEN"], to: "DISMISSED", refusal: SETTLED },
  withdraw: { from: ["OPEN"], to: "WITHDRAWN", refusal: SETTLED },
});

/** Runs the command that the user could have given by hand. If that refuses, the card stays open. */
export function adoptProposal(services: Services, writer: Writer, input: RevisedInput): Proposal | Promise<Proposal> {
  const { roomId, draft } = Proposals.get(services.store, input.id);
  const command = (tx: Transaction) => adopt(tx, services.keys, input);

  return draft.kind === "TASK"
    ? submit(services, writer, { roomId, projectId: draft.projectId, direct: true }, command)
    : writer.commit(command);
}

function adopt(tx: Transaction, keys: KeyFile, input: RevisedInput): Proposal {
  const proposal = Proposals.getRevised(tx, input);
  const state = proposalMachine.next(proposal.state, "adopt");

  return Proposals.revise(tx, proposal.id, { state, resultId: carryOut(tx, keys, proposal).id }, "proposal.adopted");
}

export function dismissProposal(tx: Transaction, input: RevisedInput): Proposal {
  const { id, state } = Proposals.getRevised(tx, input);

  return Proposals.revise(tx, id, { state: proposalMachine.next(state, "dismiss") }, "proposal.dismissed");
}

function carryOut(tx: Transaction, keys: KeyFile, { roomId, messageId, draft }: Proposal): { id: number } {
  switch (draft.kind) {
    case "AGREEMENT":
      return pinAgreement(tx, { roomId, messageId, body: draft.text });
    case "TASK":
      return startTask(tx, { roomId, projectId: draft.projectId, goal: draft.text });
    case "MEMBER":
      return addMember(tx, { roomId, agentId: draft.agentId, name: draft.name });
    case "AGENT":
      return createAgent(tx, keys, { name: draft.name, role: draft.role, instructions: draft.text });
  }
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
