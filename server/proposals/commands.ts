import { and, eq } from "drizzle-orm";
import { archivedRefusal } from "../projects/archive.ts";
import { closedRoomRefusal } from "../rooms/archive.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import type { Project } from "../tables/projects.ts";
import { type Proposal, type ProposalState, Proposals, proposals } from "../tables/proposals.ts";
import type { Room } from "../tables/rooms.ts";
import { Runs } from "../tables/runs.ts";
import { type StateMachine, stateMachine } from "../transitions.ts";

const SETTLED = "Only an open proposal can be decided.";

type Trigger = "adopt" | "dismiss" | "withdraw";

export const proposalMachine: StateMachine<ProposalState, Trigger> = stateMachine<ProposalState, Trigger>("proposal", {
  adopt: { from: ["OPEN"], to: "ADOPTED", refusal: SETTLED },
  dismiss: { from: ["OPEN"], to: "DISMISSED", refusal: SETTLED },
  withdraw: { from: ["OPEN"], to: "WITHDRAWN", refusal: SETTLED },
});

/** `project` is where its task would work, or null if it proposes no task. */
export function proposalRefusals(
  { state }: Proposal,
  room: Room,
  project: Project | null,
): Record<"adopt" | "dismiss", string | null> {
  // A task starts with a message in the room, and is new work in its project.
  const archived = project && (closedRoomRefusal(room) ?? archivedRefusal(project));

  return {
    adopt: proposalMachine.refusal(state, "adopt") ?? archived,
    dismiss: proposalMachine.refusal(state, "dismiss"),
  };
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
