import { limits } from "../limits.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Members } from "../tables/rooms.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import { type Turn, Turns } from "../tables/turns.ts";

export interface Budget {
  used: number;
  limit: number;
}

export function responseBudget({ responses }: Topic): Budget {
  return { used: Object.values(responses).reduce((sum, used) => sum + used, 0), limit: limits.topicResponses };
}

export function memberBudget({ responses }: Topic, memberId: number): Budget {
  return { used: responses[memberId] ?? 0, limit: limits.memberResponses };
}

export function checkBudget({ checks }: Topic): Budget {
  return { used: checks, limit: limits.topicChecks };
}

export function roundBudget({ rounds }: Topic): Budget {
  return { used: rounds, limit: limits.coordinatorRounds };
}

export function isSpent({ used, limit }: Budget): boolean {
  return used >= limit;
}

/** Why a member may not take such a turn, or null. One that could not respond has nothing to check for. */
export function budgetRefusal(
  reader: Reader,
  topic: Topic,
  { memberId, kind }: Pick<Turn, "memberId" | "kind">,
): string | null {
  if (isSpent(responseBudget(topic))) return `This topic has used its ${limits.topicResponses} responses.`;
  if (isSpent(memberBudget(topic, memberId)))
    return `${Members.get(reader, memberId).name} has used its ${limits.memberResponses} responses in this topic.`;

  return kind === "CHECK" && isSpent(checkBudget(topic))
    ? `This topic has used its ${limits.topicChecks} participation checks.`
    : null;
}

/** Pays for one attempt, or says why it cannot. It comes before the model call, so a crash refunds nothing. */
export function charge(tx: Transaction, turnId: number): string | null {
  const turn = Turns.get(tx, turnId);
  const topic = Topics.get(tx, turn.topicId);
  const refusal = budgetRefusal(tx, topic, turn);
  if (refusal) return refusal;

  const spending =
    turn.kind === "CHECK"
      ? { checks: topic.checks + 1 }
      : { responses: { ...topic.responses, [turn.memberId]: memberBudget(topic, turn.memberId).used + 1 } };
  Topics.update(tx, topic.id, spending, "topic.updated");
  Turns.update(tx, turn.id, { attempts: turn.attempts + 1 }, "turn.updated");

  return null;
}
