import { and, ne } from "drizzle-orm";
import { usageBy } from "../runs/usage.ts";
import { among } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { modelCalls } from "../tables/model-calls.ts";

/** How many responses models gave for each task that had any. A call that was refused gave none. */
export function responseCounts(reader: Reader, taskIds: readonly number[]): Map<number, number> {
  const answered = and(among(modelCalls.taskId, taskIds), ne(modelCalls.outcome, "FAILED"));

  return new Map(usageBy(reader, "TASK", answered).map(({ id, calls }) => [id, calls]));
}
