import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import { type Words, wordsOf } from "../rooms/words.ts";
import { among } from "../store/entity.ts";
import { events } from "../store/tables.ts";
import type { Reader } from "../store/transaction.ts";
import { Messages } from "../tables/messages.ts";
import { RequestAdditions, Requests } from "../tables/requests.ts";
import type { Task } from "../tables/tasks.ts";
import { tokens } from "../tables/tokens.ts";

/** No token without the approve scope wrote any of these words, so a path that they name may be read. */
export function areVouched(reader: Reader, { message, additions }: Words): boolean {
  const nodes = (type: string, rows: { id: number }[]) =>
    and(
      eq(events.nodeType, type),
      among(
        events.nodeId,
        rows.map(({ id }) => id),
      ),
    );

  return (
    allApprove(reader, nodes(Messages.type, [message])) && allApprove(reader, nodes(RequestAdditions.type, additions))
  );
}

/** The same of a task's goal, with its request, amendments and steering. */
export function isGoalVouched(reader: Reader, task: Task): boolean {
  const wording = inArray(events.kind, ["task.created", "taskChange.created", "steering.created"]);

  return (
    areVouched(reader, wordsOf(reader, Requests.get(reader, task.requestId))) &&
    allApprove(reader, and(eq(events.taskId, task.id), wording))
  );
}

function allApprove({ db }: Reader, condition: SQL | undefined): boolean {
  return db
    .select({ scopes: tokens.scopes })
    .from(events)
    .innerJoin(tokens, eq(tokens.id, events.tokenId))
    .where(and(isNotNull(events.tokenId), condition))
    .all()
    .every(({ scopes }) => scopes.includes("approve"));
}
