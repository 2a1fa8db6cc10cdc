import { and, eq } from "drizzle-orm";
import { archivedRefusal } from "../projects/archive.ts";
import { closedRoomRefusal } from "../rooms/archive.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Proposal, type ProposalState, Proposals, proposals } from "../tables/proposals.ts";
import { Rooms } from "../tables/rooms.ts";
import { Runs } from "../tables/runs.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const SETTLED = "Only an open proposal can be decided.";

type Trigger = "adopt" | "dismiss" | "withdraw";

export const proposalMachine: StateMachine<ProposalState, Trigger> = stateMachine<ProposalState, Trigger>("proposal", {
  adopt: { from: ["OPEN"], to: "ADOPTED", refusal: SETTLED },
  dismiss: { from: ["OPEN"], to: "DISMISSED", refusal: SETTLED },
  withdraw: { from: ["OPEN"], to: "WITHDRAWN", refusal: SETTLED },
});

export function proposalRefusals(reader: Reader, proposal: Proposal): Record<"adopt" | "dismiss", string | null> {
  return {
    adopt: proposalMachine.refusal(proposal.state, "adopt") ?? archiveRefusal(reader, proposal),
    dismiss: proposalMachine.refusal(proposal.state, "dismiss"),
  };
}

/** A task starts with a message in the room, and is new work in its project. */
function archiveRefusal(reader: Reader, { roomId, draft }: Proposal): string | null {
  if (draft.kind !== "TASK") return null;

  return closedRoomRefusal(Rooms.get(reader, roomId)) ?? archivedRefusal(Projects.get(reader, draft.projectId));
}

export function dismissProposal(tx: Transaction, input: RevisedInput): Proposal {
  const { id, state } = Proposals.getRevised(tx, input);

  return Proposals.revise(tx, id, { state: proposalMachine.next(state, "dismiss") }, "proposal.dismissed");
}

export const proposalReactions: Reaction[] = [
  {
    on: ["room.archived", "room.restored"],
    react: (tx, id) => announceTaskProposals(tx, (_projectId, roomId) => roomId === id),
  },
  {
    on: ["project.archived", "project.restored"],
    react: (tx, id) => announceTaskProposals(tx, (projectId) => projectId === id),
  },
  {
    // Stopping a turn takes back what it proposed.
    on: ["run.ended"],
    react(tx, runId) {
      if (Runs.get(tx, runId).status !== "CANCELLED") return;

      for (const { id, state } of Proposals.where(tx, and(eq(proposals.runId, runId), eq(proposals.state, "OPEN"))))
        Proposals.revise(tx, id, { state: proposalMachine.next(state, "withdraw") }, "proposal.withdrawn");
    },
  },
];

function announceTaskProposals(tx: Transaction, isAffected: (projectId: number, roomId: number) => boolean): void {
  for (const proposal of Proposals.where(tx, eq(proposals.state, "OPEN"))) {
    if (proposal.draft.kind === "TASK" && isAffected(proposal.draft.projectId, proposal.roomId))
      Proposals.announce(tx, proposal, "proposal.updated");
  }
}
