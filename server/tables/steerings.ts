import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";
import { tasks } from "./tasks.ts";

/** What the user told a developer while it worked. */
export const steerings = sqliteTable(
  "steerings",
  {
    ...entityColumns,
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    body: text().notNull(),
    /** When it went into the developer's conversation. */
    sentAt: integer(),
  },
  (table) => [index("steerings_by_task").on(table.taskId)],
);

export type Steering = typeof steerings.$inferSelect;

export const Steerings: EntityOf<typeof steerings> = defineEntity("Steering", steerings);
