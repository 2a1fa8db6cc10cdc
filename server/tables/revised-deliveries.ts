import { index, integer, sqliteTable } from "drizzle-orm/sqlite-core";
import { deliveries } from "./pulls.ts";
import { tasks } from "./tasks.ts";

/** The delivery of an unmerged pull request from which a task started. */
export const revisedDeliveries = sqliteTable(
  "revised_deliveries",
  {
    taskId: integer()
      .primaryKey()
      .references(() => tasks.id),
    deliveryId: integer()
      .notNull()
      .references(() => deliveries.id),
  },
  (table) => [index("revised_deliveries_by_delivery").on(table.deliveryId)],
);
