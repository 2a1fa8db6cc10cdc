import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";
import { projects } from "./projects.ts";
import { pullRequests, type Verdict } from "./pulls.ts";

/** What one model was used for a task. */
export interface ModelUse {
  name: string;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** For some call the provider gave no counts. */
  estimated: boolean;
}

/** Why a commit was allowed to land, as it stood at that moment. */
export interface Receipt {
  commit: string;
  previousCommit: string;
  checks: { command: string; exitCode: number | null }[];
  /** The user consented to merge with none of their own checks. */
  unverified: boolean;
  /** Null when the user had turned review off. */
  review: { verdict: Verdict; reviewer: string; model: string; summary: string } | null;
  /** Null when no agent wrote any of it, as in a revert that Git made. */
  developer: { name: string; model: string } | null;
  models: ModelUse[];
  mergedBy: string;
}

export const versions = sqliteTable(
  "versions",
  {
    ...entityColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    number: integer().notNull(),
    branch: text().notNull(),
    commit: text().notNull(),
    /** Null for v0, as is the receipt. */
    pullRequestId: integer()
      .unique()
      .references(() => pullRequests.id),
    receipt: text({ mode: "json" }).$type<Receipt>(),
    /** Why the receipt could not be written as a Git note. */
    noteProblem: text(),
  },
  (table) => [
    unique().on(table.projectId, table.number),
    index("versions_by_project").on(table.projectId),
    index("versions_by_commit").on(table.projectId, table.commit),
  ],
);

export type Version = typeof versions.$inferSelect;

export const Versions: EntityOf<typeof versions> = defineEntity("Version", versions);
