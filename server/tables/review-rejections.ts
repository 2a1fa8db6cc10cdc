import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runs } from "./runs.ts";

/** Saved as they happen, so that a review that pauses at a gate keeps its count of attempts. */
export const reviewRejections = sqliteTable(
  "review_rejections",
  {
    id: integer().primaryKey(),
    runId: integer()
      .notNull()
      .references(() => runs.id),
    submission: text({ mode: "json" }).$type<string>().notNull(),
    problems: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [index("review_rejections_by_run").on(table.runId)],
);

/** What a reviewer sent that was no valid review, and why not. */
export type RejectedSubmission = typeof reviewRejections.$inferSelect;
