import { limits } from "../limits.ts";
import { closedRoomRefusal } from "../rooms/archive.ts";
import { getStep } from "../runs/steps.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Members, Rooms } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import type { Turn, TurnKind } from "../tables/turns.ts";
import { budgetRefusal } from "./budget.ts";
import { discardUnread, unreadEntries } from "./inbox.ts";
import { hostOf, speakersIn } from "./speakers.ts";
import { moveTopic } from "./states.ts";
import { failedAnswers, liveTurns, queueTurn } from "./turns.ts";

/** A member with something unread, and the turn that it would take. */
interface Claim {
  memberId: number;
  kind: TurnKind;
  unread: number;
  refusal: string | null;
}

/** Gives the floor to whoever is next, and settles the topic's state. It follows every change to an inbox or a turn. */
export function advance(tx: Transaction, topicId: number): Topic {
  const topic = Topics.get(tx, topicId);
  if (topic.state === "STOPPED") return topic;

  const live = liveTurns(tx, topic.id);
  const claims = claimsIn(tx, topic).filter(({ memberId }) => !live.some((turn) => turn.memberId === memberId));
  const open = claims.filter(({ refusal }) => refusal === null);
  const due = open.filter((claim) => isDue(tx, topic, claim, [...live, ...open]));

  // A topic never queues more than a room can run, so a room's topics take its slots in rotation.
  // A turn that waits for the user at a gate has given its slot up.
  const holding = live.filter(({ stepId }) => getStep(tx, stepId).status !== "WAITING");
  const next = due.slice(0, Math.max(0, limits.maxRoomTurns - holding.length));
  for (const { memberId, kind } of next) queueTurn(tx, topic, memberId, kind);

  if (live.length + next.length > 0) return moveTopic(tx, topic, "wake");

  const reasons = [
    ...failedAnswers(tx, topic).map(({ memberId }) => `${Members.get(tx, memberId).name} could not answer.`),
    ...new Set(claims.map(({ refusal }) => refusal)),
  ];

  return reasons.length === 0
    ? moveTopic(tx, topic, "rest")
    : moveTopic(tx, topic, "pause", { reason: reasons.join(" ") });
}

/** Whoever has waited longest comes first. */
function claimsIn(tx: Transaction, topic: Topic): Claim[] {
  const entries = unreadEntries(tx, topic.id);
  if (entries.length === 0) return [];

  const speakers = speakersIn(tx, topic);
  const archived = closedRoomRefusal(Rooms.get(tx, topic.roomId));

  return [...new Set(entries.map(({ memberId }) => memberId))].flatMap((memberId) => {
    const own = entries.filter((entry) => entry.memberId === memberId);
    const kind = own.some(({ direct }) => direct) ? "RESPONSE" : "CHECK";

    // One that was asked directly still gets its turn, so that the room hears why it cannot answer.
    if (kind === "CHECK" && !speakers.some(({ id }) => id === memberId)) {
      discardUnread(tx, topic.id, memberId);
      return [];
    }

    return { memberId, kind, unread: own.length, refusal: archived ?? budgetRefusal(tx, topic, { memberId, kind }) };
  });
}

function isDue(reader: Reader, topic: Topic, claim: Claim, all: Pick<Turn, "memberId" | "kind">[]): boolean {
  const isAnswerComing = all.some(({ memberId, kind }) => kind === "RESPONSE" && memberId !== claim.memberId);
  if (!isAnswerComing) return true;

  // The debounce: one check covers a whole burst, unless the burst would keep its member out for long.
  if (claim.kind === "CHECK") return claim.unread >= limits.checkBacklog;

  // A coordinator hears a whole round before it speaks again.
  return topic.mode !== "COORDINATOR" || hostOf(reader, topic)?.id !== claim.memberId;
}
