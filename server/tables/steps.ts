import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { entityColumns } from "./columns.ts";
import { optionalScopeColumns } from "./scopes.ts";

export const stepStatuses = [
  "QUEUED",
  "RUNNING",
  "WAITING",
  "STOPPING",
  "UNKNOWN",
  "SUCCEEDED",
  "FAILED",
  "CANCELLED",
  "INTERRUPTED",
] as const;
export type StepStatus = (typeof stepStatuses)[number];

export const pools = ["TASK", "TURN"] as const;

/** The queue. A step is the committed intent to do one piece of work outside the database. */
export const steps = sqliteTable(
  "steps",
  {
    ...entityColumns,
    kind: text().notNull(),
    status: text({ enum: stepStatuses }).notNull(),
    /** Whose slots it takes, if any. */
    pool: text({ enum: pools }),
    /** Steps that share a lane run one at a time. */
    lane: text(),
    ...optionalScopeColumns,
    input: text({ mode: "json" }).notNull(),
    /** The lease under which it last started. */
    epoch: integer(),
    /** Its processes outlived a server, and whether the user chose to let them finish. */
    recovery: text({ enum: ["SURVIVED", "REATTACHED"] }),
    error: text(),
    errorCode: text(),
    endedAt: integer(),
  },
  (table) => [index("steps_by_status").on(table.status), index("steps_by_task").on(table.taskId)],
);

/** Process groups that were started and are not yet known to be gone. */
export const processes = sqliteTable(
  "processes",
  {
    ...entityColumns,
    stepId: integer()
      .notNull()
      .references(() => steps.id),
    pid: integer().notNull(),
    /** When the system started it, which tells it from a later process with the same id. */
    birth: text().notNull(),
    command: text().notNull(),
  },
  (table) => [index("processes_by_step").on(table.stepId)],
);

export type Step = typeof steps.$inferSelect;
export type TrackedProcess = typeof processes.$inferSelect;
