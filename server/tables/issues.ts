import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns, revisedColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { projects } from "./projects.ts";

export const issueStates = ["OPEN", "CLOSED"] as const;
export type IssueState = (typeof issueStates)[number];

export const issues = sqliteTable(
  "issues",
  {
    ...revisedColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    number: integer().notNull(),
    title: text().notNull(),
    body: text().notNull(),
    state: text({ enum: issueStates }).notNull(),
    closedAt: integer(),
    /** The merge that closed it. Pull requests refer to tasks, and those to issues, so this has no key. */
    closedByPullRequestId: integer(),
  },
  (table) => [
    unique().on(table.projectId, table.number),
    index("issues_by_project").on(table.projectId),
    index("issues_by_project_state").on(table.projectId, table.state),
  ],
);

export const issueComments = sqliteTable(
  "issue_comments",
  {
    ...entityColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    issueId: integer()
      .notNull()
      .references(() => issues.id),
    body: text().notNull(),
  },
  (table) => [index("issue_comments_by_issue").on(table.issueId)],
);

/** The lines in General that tell of an issue. */
export const issueMessages = sqliteTable("issue_messages", {
  messageId: integer()
    .primaryKey()
    .references(() => messages.id),
  issueId: integer()
    .notNull()
    .references(() => issues.id),
});

export type Issue = typeof issues.$inferSelect;
export type IssueComment = typeof issueComments.$inferSelect;

export const Issues: EntityOf<typeof issues> = defineEntity("Issue", issues);
export const IssueComments: EntityOf<typeof issueComments> = defineEntity("IssueComment", issueComments);
