import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { Leftover } from "../../git-engine/worktrees.ts";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import type { Profile } from "./agents.ts";
import { revisedColumns } from "./columns.ts";
import { issues } from "./issues.ts";
import { messages } from "./messages.ts";
import { projects } from "./projects.ts";
import { needKinds, requests } from "./requests.ts";
import { members, rooms } from "./rooms.ts";

export const taskStates = [
  "WAITING_FOR_DEPENDENCY",
  "QUEUED",
  "RUNNING",
  "NEEDS_APPROVAL",
  "NEEDS_ANSWER",
  "NEEDS_INPUT",
  "STOPPING",
  "AWAITING_ACCEPTANCE",
  "COMPLETED",
  "FAILED",
  "CANCELLED",
  "ABANDONED",
  "RECOVERY_REQUIRED",
] as const;
export type TaskState = (typeof taskStates)[number];

/** Nothing leads out of these. Even a cancelled task can be retried. */
export const finishedStates: TaskState[] = ["COMPLETED", "ABANDONED"];

export const taskStages = ["PREPARE", "DEVELOP", "PIN", "CHECK", "REVIEW", "INTEGRATE", "LAND"] as const;
export type TaskStage = (typeof taskStages)[number];

export const landings = ["NOT_LANDED", "QUEUED", "MERGING", "LANDED"] as const;

export const checkOrigins = ["SETUP", "PROJECT", "TASK", "DECLARED"] as const;
export type CheckOrigin = (typeof checkOrigins)[number];

/** What a task runs under, frozen when it is created. */
export interface TaskConfiguration {
  developer: Profile;
  /** Null when the user has turned review off for the project. */
  reviewer: Profile | null;
  automaticRepair: boolean;
  setupCommand: string | null;
  copiedFiles: string[];
  checks: { command: string; origin: CheckOrigin }[];
  /** Patterns of paths that the syntax check leaves out. */
  syntaxExclusions: string[];
  /** The user approved this task's commands in advance. */
  allowCommands: boolean;
  /** The checks that the user typed for this task, which need no approval even if the project has them too. */
  typedChecks: string[];
}

export type Remedy = "ADD_DEVELOPER" | "RAISE_LIMIT";

/** What keeps a task from starting, and what would help. */
export interface Wait {
  message: string;
  remedies: Remedy[];
}

export const tasks = sqliteTable(
  "tasks",
  {
    ...revisedColumns,
    projectId: integer()
      .notNull()
      .references(() => projects.id),
    number: integer().notNull(),
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    memberId: integer()
      .notNull()
      .references(() => members.id),
    /** The message that asked for it. */
    sourceMessageId: integer()
      .notNull()
      .references(() => messages.id),
    /** These two are its sources. Agents read them as untrusted context, apart from the goal. */
    attachedMessageId: integer().references(() => messages.id),
    issueId: integer().references(() => issues.id),
    requestId: integer()
      .notNull()
      .references(() => requests.id),
    title: text().notNull(),
    /** What the user asked for, followed by each amendment. */
    goal: text().notNull(),
    /** How much of the goal's beginning a planner wrote. It does not speak for the user. */
    plannedChars: integer().notNull().default(0),
    attachmentIds: text({ mode: "json" }).$type<number[]>().notNull().default([]),
    state: text({ enum: taskStates }).notNull(),
    stage: text({ enum: taskStages }).notNull(),
    /** When its current stage began or went on. Null unless it is running. */
    runningSince: integer(),
    landing: text({ enum: landings }).notNull().default("NOT_LANDED"),
    /** Why it stopped, or what it needs. */
    reason: text(),
    /** The reason's name, for programs. */
    reasonCode: text(),
    /** What it wants of the user, if anything. Its request's projection keeps this. */
    needKind: text({ enum: needKinds }),
    wait: text({ mode: "json" }).$type<Wait>(),
    targetBranch: text().notNull(),
    /** The version that it undoes, in place of a developer's first turn. Versions refer to tasks, so this has no key. */
    revertsVersionId: integer(),
    baseCommit: text(),
    worktreePath: text(),
    /** Set-up has passed in its worktree at least once. */
    prepared: integer({ mode: "boolean" }).notNull().default(false),
    /** What set-up left in the worktree, whether it passed or failed. */
    setupLeftovers: text({ mode: "json" }).$type<Leftover[]>().notNull().default([]),
    /** Every ignored file that was copied there, even if its settings no longer list it. */
    copiedPaths: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    configuration: text({ mode: "json" }).$type<TaskConfiguration>().notNull(),
    /** The developer's last reply. */
    summary: text(),
  },
  (table) => [
    unique().on(table.projectId, table.number),
    index("tasks_by_project").on(table.projectId),
    index("tasks_by_project_state").on(table.projectId, table.state),
    index("tasks_by_room").on(table.roomId),
    index("tasks_by_room_state").on(table.roomId, table.state),
    index("tasks_by_state").on(table.state),
    index("tasks_that_wait").on(table.id).where(sql`wait is not null`),
    index("tasks_by_attached_message").on(table.attachedMessageId),
    index("tasks_by_issue").on(table.issueId),
    index("tasks_by_member").on(table.memberId),
    index("tasks_by_member_state").on(table.memberId, table.state),
    index("tasks_by_reason").on(table.reasonCode, table.state).where(sql`reason_code is not null`),
    index("tasks_by_reverted_version").on(table.revertsVersionId).where(sql`reverts_version_id is not null`),
    index("tasks_by_request").on(table.requestId),
    index("tasks_by_source").on(table.sourceMessageId),
  ],
);

/** The messages that tell of a task. One of them is its card. */
export const taskMessages = sqliteTable(
  "task_messages",
  {
    messageId: integer()
      .notNull()
      .references(() => messages.id),
    taskId: integer()
      .notNull()
      .references(() => tasks.id),
    card: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.messageId, table.taskId] }),
    index("task_messages_by_task").on(table.taskId),
  ],
);

export type Task = typeof tasks.$inferSelect;

export const Tasks: EntityOf<typeof tasks> = defineEntity("Task", tasks, ({ id }) => ({ taskId: id }));
