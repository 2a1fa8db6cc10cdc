import { and, eq, type SQL } from "drizzle-orm";
import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { baseResults, type Inspection } from "./checks.ts";
import { entityColumns, revisedColumns } from "./columns.ts";
import { members } from "./rooms.ts";
import { runs } from "./runs.ts";
import { scopeColumns } from "./scopes.ts";
import { checkOrigins, type Task } from "./tasks.ts";

export const pullRequestStates = ["OPEN", "CLOSED", "MERGED"] as const;
export type PullRequestState = (typeof pullRequestStates)[number];

export const pullRequests = sqliteTable(
  "pull_requests",
  {
    ...revisedColumns,
    ...scopeColumns,
    /** The same as its task's. */
    number: integer().notNull(),
    title: text().notNull(),
    state: text({ enum: pullRequestStates }).notNull(),
    targetBranch: text().notNull(),
    /** The delivery that the user accepted, by its commit. */
    acceptedCommit: text(),
    /** The commit that the user agreed to merge with none of their own checks. */
    unverifiedConsentCommit: text(),
    /** Rounds of automatic repair since the user last requested changes. */
    repairRounds: integer().notNull().default(0),
    /** How its task stood when it was closed, which reopening restores. */
    taskAtClose: text({ mode: "json" }).$type<Pick<Task, "state" | "reason" | "reasonCode">>(),
    mergedAt: integer(),
  },
  (table) => [
    unique().on(table.projectId, table.number),
    unique().on(table.taskId),
    index("pull_requests_by_project").on(table.projectId),
    index("pull_requests_by_project_state").on(table.projectId, table.state),
  ],
);

export const pullRequestColumns = {
  ...entityColumns,
  ...scopeColumns,
  pullRequestId: integer()
    .notNull()
    .references(() => pullRequests.id),
  commit: text().notNull(),
};

export const deliveryOrigins = ["DEVELOPER", "USER", "INTEGRATION", "REVERT"] as const;
export type DeliveryOrigin = (typeof deliveryOrigins)[number];

/** Every commit that may land is a delivery, so that checks, review and the merge gate know only one kind. */
export const deliveries = sqliteTable(
  "deliveries",
  {
    ...pullRequestColumns,
    number: integer().notNull(),
    origin: text({ enum: deliveryOrigins }).notNull(),
    /** A candidate whose integration was cancelled. The latest delivery that is not withdrawn is the current one. */
    withdrawn: integer({ mode: "boolean" }).notNull().default(false),
    tree: text().notNull(),
    /** Its only parent, so that a fast-forward adds nothing but this commit. */
    baseCommit: text().notNull(),
    ref: text().notNull(),
    summary: text().notNull(),
    fileCount: integer().notNull(),
    additions: integer().notNull(),
    deletions: integer().notNull(),
    /** Null until its check step has read it. */
    inspection: text({ mode: "json" }).$type<Inspection>(),
  },
  (table) => [
    unique().on(table.pullRequestId, table.number),
    index("deliveries_by_task").on(table.taskId),
    index("deliveries_by_commit").on(table.projectId, table.commit),
  ],
);

/** The last of these is the task's current delivery. */
export function standingDeliveries(taskId: number): SQL | undefined {
  return and(eq(deliveries.taskId, taskId), eq(deliveries.withdrawn, false));
}

export const checkStatuses = ["PENDING", "RUNNING", "PASSED", "FAILED", "VOID", "SKIPPED", "INTERRUPTED"] as const;
export type CheckStatus = (typeof checkStatuses)[number];

/** Evidence is bound to a commit, and so cannot carry over to another. */
export const checks = sqliteTable(
  "checks",
  {
    ...pullRequestColumns,
    command: text().notNull(),
    origin: text({ enum: checkOrigins }).notNull(),
    status: text({ enum: checkStatuses }).notNull(),
    exitCode: integer(),
    /** Why it is void, was skipped or has no exit code. */
    note: text(),
    runId: integer().references(() => runs.id),
    /** Of a check that failed: how it does on the delivery's base. */
    baseResult: text({ enum: baseResults }),
    baseRunId: integer().references(() => runs.id),
    /** A rerun has replaced it. */
    superseded: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("checks_by_commit").on(table.pullRequestId, table.commit)],
);

export const verdicts = ["APPROVE", "REQUEST_CHANGES"] as const;
export type Verdict = (typeof verdicts)[number];

export interface Finding {
  path: string;
  side: "BEFORE" | "AFTER";
  line: number;
  problem: string;
  evidence: string;
  consequence: string;
  fix: string;
}

export const reviews = sqliteTable(
  "reviews",
  {
    ...pullRequestColumns,
    memberId: integer()
      .notNull()
      .references(() => members.id),
    runId: integer()
      .notNull()
      .references(() => runs.id),
    /** Null when the reviewer never gave a valid review. */
    verdict: text({ enum: verdicts }),
    summary: text().notNull(),
    findings: text({ mode: "json" }).$type<Finding[]>().notNull(),
    limitations: text({ mode: "json" }).$type<string[]>().notNull(),
    /** What the user told the reviewer when asking for this review. */
    instructions: text(),
    attachmentIds: text({ mode: "json" }).$type<number[]>().notNull().default([]),
  },
  (table) => [index("reviews_by_pull_request").on(table.pullRequestId)],
);

export type PullRequest = typeof pullRequests.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
export type Check = typeof checks.$inferSelect;
export type Review = typeof reviews.$inferSelect;

export const PullRequests: EntityOf<typeof pullRequests> = defineEntity("PullRequest", pullRequests);
export const Deliveries: EntityOf<typeof deliveries> = defineEntity("Delivery", deliveries);
export const Checks: EntityOf<typeof checks> = defineEntity("Check", checks);
export const Reviews: EntityOf<typeof reviews> = defineEntity("Review", reviews);
