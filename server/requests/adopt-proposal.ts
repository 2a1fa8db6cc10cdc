import { pinAgreement } from "../agreements/commands.ts";
import type { KeyFile } from "../key-file.ts";
import { proposalMachine } from "../proposals/commands.ts";
import { addMember } from "../rooms/members.ts";
import type { Services } from "../runs/services.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Proposal, Proposals } from "../tables/proposals.ts";
import { createAgent } from "../team/agents.ts";
import { assignGoal, directRoute } from "./start-task.ts";
import { submit } from "./submission.ts";

/** Runs the command that the user could have given by hand. If that refuses, the card stays open. */
export function adoptProposal(services: Services, writer: Writer, input: RevisedInput): Proposal | Promise<Proposal> {
  const { roomId, draft } = Proposals.get(services.store, input.id);
  const command = (tx: Transaction) => adopt(tx, services.keys, input);

  return draft.kind === "TASK"
    ? submit(
        services,
        writer,
        () => directRoute(services.store, { roomId, projectId: draft.projectId }),
        () => command,
      )
    : writer.commit(command);
}

function adopt(tx: Transaction, keys: KeyFile, input: RevisedInput): Proposal {
  const proposal = Proposals.getRevised(tx, input);
  const state = proposalMachine.next(proposal.state, "adopt");

  return Proposals.revise(tx, proposal.id, { state, resultId: carryOut(tx, keys, proposal).id }, "proposal.adopted");
}

function carryOut(tx: Transaction, keys: KeyFile, { roomId, messageId, draft }: Proposal): { id: number } {
  switch (draft.kind) {
    case "AGREEMENT":
      return pinAgreement(tx, { roomId, messageId, body: draft.text });
    case "TASK":
      return assignGoal(tx, { roomId, projectId: draft.projectId, goal: draft.text });
    case "MEMBER":
      return addMember(tx, { roomId, agentId: draft.agentId, name: draft.name });
    case "AGENT":
      return createAgent(tx, keys, { name: draft.name, role: draft.role, instructions: draft.text });
  }
}
