import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { deliveries, pullRequestColumns } from "./pulls.ts";

export const sides = ["BEFORE", "AFTER"] as const;
export type Side = (typeof sides)[number];

/** The user's words on a line of one commit, or on a pull request as a whole. */
export const comments = sqliteTable(
  "comments",
  {
    ...pullRequestColumns,
    ...revisedColumns,
    /** With `side` and `line`, null for the pull request as a whole. */
    path: text(),
    side: text({ enum: sides }),
    line: integer(),
    /** What that line says, since its number means nothing once the file has changed again. */
    excerpt: text(),
    body: text().notNull(),
    attachmentIds: text({ mode: "json" }).$type<number[]>().notNull().default([]),
    /** The delivery that went back to the developer with it. Null until one has. */
    sentWithDeliveryId: integer().references(() => deliveries.id),
    deleted: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("comments_by_pull_request").on(table.pullRequestId), index("comments_by_task").on(table.taskId)],
);

export type Comment = typeof comments.$inferSelect;

export const Comments: EntityOf<typeof comments> = defineEntity("Comment", comments);
