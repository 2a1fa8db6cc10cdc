import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { tasks } from "./tasks.ts";

export const declarationStates = ["DECLARED", "ADOPTED", "DROPPED"] as const;

/** Checks that a task's developer added. A dropped one stays, so that it cannot be declared again. */
export const declaredChecks = sqliteTable(
  "declared_checks",
  {
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    command: text().notNull(),
    position: integer().notNull(),
    state: text({ enum: declarationStates }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.command] })],
);

export type DeclaredCheck = typeof declaredChecks.$inferSelect;

export const baseResults = ["PASSED", "FAILED", "UNKNOWN"] as const;
export type BaseResult = (typeof baseResults)[number];

export interface SyntaxProblem {
  path: string;
  line: number;
  message: string;
}

export interface SyntaxReport {
  parsedFiles: number;
  excludedFiles: number;
  /** Too large, or nested too deeply. */
  unparsedPaths: string[];
  errorCount: number;
  /** The first of them. */
  errors: SyntaxProblem[];
}

/** A change that may have weakened the checks. */
export interface DeliveryFlag {
  kind: "SCRIPT_EDITED" | "TEST_DELETED";
  message: string;
}

/** What reading a delivery shows, without running any of it. */
export interface Inspection {
  syntax: SyntaxReport;
  flags: DeliveryFlag[];
}
