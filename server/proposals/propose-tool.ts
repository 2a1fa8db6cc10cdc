import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import { defineTool } from "../agents/tools/define-tool.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { originalsInForce } from "../agreements/queries.ts";
import { ExpectedError, InvalidStateError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { postMessage } from "../rooms/messages.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Transaction } from "../store/transaction.ts";
import { Proposals, proposals } from "../tables/proposals.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Run } from "../tables/runs.ts";
import { describeDraft, draftOf, type Suggestion, suggestionSchema } from "./drafts.ts";

export function proposeTool({ store, fence }: StepContext, { id: runId, memberId }: Run, roomId: number): Tool {
  if (memberId === null) throw new Error(`Run ${runId} is not a member's.`);

  const { commit } = store.writer({ kind: "MEMBER", id: memberId }, { fence });

  return defineTool({
    name: "propose",
    description:
      "Show the user a card that suggests an agreement (a standing rule), a task, a member or a saved agent. Nothing happens unless they adopt it.",
    input: suggestionSchema,
    subject: ({ kind }) => kind,
    run(suggestion) {
      try {
        commit((tx) => propose(tx, { roomId, runId, memberId }, suggestion));
      } catch (error) {
        if (error instanceof ExpectedError) return { output: `No card was posted. ${error.message}`, failed: true };
        throw error;
      }

      return { output: "The card is posted. Only the user can adopt it, so do not act on it." };
    },
  });
}

function propose(
  tx: Transaction,
  origin: { roomId: number; runId: number; memberId: number },
  suggestion: Suggestion,
): void {
  const { roomId, runId } = origin;
  if (Proposals.where(tx, eq(proposals.runId, runId)).length >= limits.maxRunProposals)
    throw new InvalidStateError(`A turn makes at most ${limits.maxRunProposals} proposals.`);

  const open = Proposals.where(tx, and(eq(proposals.roomId, roomId), eq(proposals.state, "OPEN")));
  if (open.length >= limits.maxOpenProposals)
    throw new InvalidStateError(`${limits.maxOpenProposals} proposals wait for the user already, which is the limit.`);

  const rationale = requireText("rationale", suggestion.rationale.trim(), limits.maxRationaleChars);
  const draft = draftOf(tx, Rooms.get(tx, roomId), suggestion);
  if (open.some((other) => isDeepStrictEqual(other.draft, draft)))
    throw new InvalidStateError("The same proposal waits for the user already.");
  if (draft.kind === "AGREEMENT" && originalsInForce(tx, roomId).some(({ body }) => body === draft.text))
    throw new InvalidStateError("That agreement is in force already.");

  // It belongs to no topic, so it enters nobody's inbox.
  const body = paragraphs(describeDraft(tx, draft), `Why: ${rationale}`);
  const { id: messageId } = postMessage(tx, { roomId, author: tx.actor, body });

  Proposals.create(tx, { ...origin, messageId, draft, rationale, state: "OPEN" }, "proposal.created");
}
