import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { revisedColumns } from "./columns.ts";
import { deliveries, pullRequests } from "./pulls.ts";
import { scopeColumns } from "./scopes.ts";

const landingColumns = {
  ...revisedColumns,
  ...scopeColumns,
  pullRequestId: integer()
    .notNull()
    .references(() => pullRequests.id),
  /** The delivery that was current when it began. */
  deliveryId: integer()
    .notNull()
    .references(() => deliveries.id),
};

export const integrationStates = [
  "PREPARING",
  "CONFLICTED",
  "RESOLVING",
  "FROZEN",
  "CANCELLING",
  "CANCELLED",
  "SUPERSEDED",
  "LANDED",
] as const;
export type IntegrationState = (typeof integrationStates)[number];

export const resolvers = ["USER", "DEVELOPER"] as const;
export type Resolver = (typeof resolvers)[number];

export const integrations = sqliteTable(
  "integrations",
  {
    ...landingColumns,
    number: integer().notNull(),
    state: text({ enum: integrationStates }).notNull(),
    /** The target's HEAD, on which the candidate is built. Null until Git has been read, as are the next two. */
    targetCommit: text(),
    /** What Git made of it, conflict markers and all. The worktree started as this commit. */
    draftCommit: text(),
    worktreePath: text(),
    conflicts: text({ mode: "json" }).$type<{ path: string; kind: string }[]>().notNull(),
    /** The latest frozen result. */
    candidateId: integer().references(() => deliveries.id),
    /** Who changed what Git made. Null when the candidate is Git's alone. */
    resolvedBy: text({ enum: resolvers }),
  },
  (table) => [unique().on(table.pullRequestId, table.number), index("integrations_by_task").on(table.taskId)],
);

export const queueEntryStates = ["QUEUED", "PAUSED", "LANDED", "TAKEN_OUT"] as const;
export type QueueEntryState = (typeof queueEntryStates)[number];

/** An entry in one of these is in the queue. */
export const liveEntryStates: QueueEntryState[] = ["QUEUED", "PAUSED"];

/** The user's word that one delivery may land once it is ready. A project's entries, by id, are its merge queue. */
export const queueEntries = sqliteTable(
  "queue_entries",
  {
    ...landingColumns,
    state: text({ enum: queueEntryStates }).notNull(),
    allowUnverified: integer({ mode: "boolean" }).notNull(),
    /** How often the queue has integrated it. */
    integrationCount: integer().notNull().default(0),
    /** Why it is paused or was taken out. */
    reason: text(),
  },
  (table) => [
    index("queue_entries_by_project").on(table.projectId, table.state),
    index("queue_entries_by_pull_request").on(table.pullRequestId),
    index("queue_entries_by_task").on(table.taskId),
  ],
);

export type Integration = typeof integrations.$inferSelect;
export type QueueEntry = typeof queueEntries.$inferSelect;

export const Integrations: EntityOf<typeof integrations> = defineEntity("Integration", integrations);
export const QueueEntries: EntityOf<typeof queueEntries> = defineEntity("QueueEntry", queueEntries);
