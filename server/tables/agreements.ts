import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns, revisedColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { rooms } from "./rooms.ts";
import { scopeColumns } from "./scopes.ts";

/** A rule that the user pinned. Each change adds a version, so its revision is the number of its latest one. */
export const agreements = sqliteTable(
  "agreements",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    /** What the user and models call it in its room. */
    number: integer().notNull(),
    sourceMessageId: integer().references(() => messages.id),
    enabled: integer({ mode: "boolean" }).notNull().default(true),
  },
  (table) => [
    unique().on(table.roomId, table.number),
    index("agreements_in_force").on(table.roomId, table.enabled),
    index("agreements_by_source").on(table.sourceMessageId),
  ],
);

export const agreementChanges = ["PINNED", "EDITED", "DISABLED", "RESTORED"] as const;

/** Triggers refuse to change or delete these. */
export const agreementVersions = sqliteTable(
  "agreement_versions",
  {
    ...entityColumns,
    agreementId: integer()
      .notNull()
      .references(() => agreements.id),
    number: integer().notNull(),
    change: text({ enum: agreementChanges }).notNull(),
    body: text().notNull(),
  },
  (table) => [unique().on(table.agreementId, table.number)],
);

/** The user told a task to take up a version. */
export const agreementNotices = sqliteTable(
  "agreement_notices",
  {
    ...entityColumns,
    ...scopeColumns,
    versionId: integer()
      .notNull()
      .references(() => agreementVersions.id),
    taskRevision: integer().notNull(),
    /** When a developer's turn began with it. */
    adoptedAt: integer(),
  },
  (table) => [index("notices_by_task").on(table.taskId), index("notices_by_version").on(table.versionId)],
);

export type Agreement = typeof agreements.$inferSelect;
export type AgreementVersion = typeof agreementVersions.$inferSelect;
export type AgreementNotice = typeof agreementNotices.$inferSelect;

export const Agreements: EntityOf<typeof agreements> = defineEntity("Agreement", agreements);
export const AgreementVersions: EntityOf<typeof agreementVersions> = defineEntity(
  "AgreementVersion",
  agreementVersions,
);
export const AgreementNotices: EntityOf<typeof agreementNotices> = defineEntity("AgreementNotice", agreementNotices);
