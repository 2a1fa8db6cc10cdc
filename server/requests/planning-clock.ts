import { among } from "../store/entity.ts";
import { rowsOf } from "../store/rows.ts";
import type { Reader } from "../store/transaction.ts";
import { steps } from "../tables/steps.ts";

/** When each of these steps was queued. A request gets a new step for each attempt at planning. */
export function queuedAt(reader: Reader, stepIds: readonly number[]): Map<number, number> {
  const rows = rowsOf(steps).where(reader, among(steps.id, stepIds));

  return new Map(rows.map(({ id, createdAt }) => [id, createdAt]));
}
