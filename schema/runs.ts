import { eq, isNull } from "drizzle-orm";
import { logDownloadPath } from "../server/http/downloads.ts";
import { requireWhole } from "../server/input.ts";
import { limits } from "../server/limits.ts";
import type { OutputChannel, RunOutput } from "../server/runs/live-output.ts";
import { type LogSlice, readLog } from "../server/runs/run-log.ts";
import {
  type Activity,
  activities,
  type Run,
  type RunKind,
  type RunStatus,
  Runs,
  runs,
} from "../server/tables/runs.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { rowId } from "./ids.ts";
import { childBy } from "./loaders.ts";
import { ActivityType, MemberType, RoomType, RunType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const activeRunOfTask = childBy(Runs, "taskId", isNull(runs.endedAt));

const RunKindType = enumType<RunKind>("RunKind", "What a run executes.", {
  SETUP: "A project's set-up command.",
  DEVELOPMENT: "A developer's turn.",
  CHECK: "A check.",
  BASE_CHECK: "A check or its set-up, run on a delivery's base to compare a failure.",
  REVIEW: "A reviewer's turn.",
  SUMMARY: "Bringing a room's summary up to date.",
  PLANNING: "A planner's turn on a request.",
  DISCUSSION: "A member's answer in a room.",
  PARTICIPATION: "A member's check of whether it has anything to say.",
});

const RunStatusType = enumType<RunStatus>("RunStatus", "How a run stands.", {
  RUNNING: "It is under way.",
  WAITING: "It waits at a gate.",
  SUCCEEDED: "It ended well.",
  FAILED: "It ended with an error.",
  CANCELLED: "The user stopped it.",
  INTERRUPTED: "The server stopped under it.",
});

const LogSliceType = builder.objectRef<LogSlice & { run: Run }>("LogSlice").implement({
  description: "Part of a command's output.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "Standard output and error, as they came." }),
    offset: t.exposeInt("offset", { description: "The byte at which it starts." }),
    nextOffset: t.exposeInt("nextOffset", { description: "Where the next slice starts." }),
    totalBytes: t.exposeInt("totalBytes", { description: "The size of the whole log." }),
    truncated: t.boolean({
      description: "The output passed the limit, so the log lacks its middle.",
      resolve: ({ run }) => run.logTruncated,
    }),
    full: t.exposeBoolean("full", {
      description: "The log takes no more until the run ends, when the output's end is added.",
    }),
    downloadUrl: t.string({
      description: "The path at which this server sends the whole log.",
      resolve: ({ run }) => logDownloadPath(run.id),
    }),
  }),
});

RunType.implement({
  description: "One durable execution: an agent's turn, a set-up command or a check.",
  fields: (t) => ({
    ...createdField(t),
    endedAt: t.expose("endedAt", { type: "DateTime", nullable: true, description: "When it ended." }),
    kind: t.expose("kind", { type: RunKindType, description: "What it executes." }),
    status: t.expose("status", { type: RunStatusType, description: "How it stands." }),
    member: t.expose("memberId", { type: MemberType, nullable: true, description: "Whose turn it is." }),
    modelName: t.exposeString("modelName", { nullable: true, description: "The model that the turn uses." }),
    command: t.exposeString("command", { nullable: true, description: "The set-up command or check." }),
    exitCode: t.exposeInt("exitCode", { nullable: true, description: "The command's exit code." }),
    error: t.exposeString("error", { nullable: true, description: "Why it failed." }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task that it serves." }),
    room: t.expose("roomId", { type: RoomType, nullable: true, description: "The room that it serves." }),
    activities: t.field({
      type: ActivityType.connection,
      description: "What the agent said and did.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) => tablePage(context, args, activities, eq(activities.runId, id)),
    }),
    log: t.field({
      type: LogSliceType,
      nullable: true,
      description: "The command's output. Null for an agent's turn.",
      args: { offset: t.arg.int({ description: "The byte to start at. Left out, the log's end is given." }) },
      resolve(run, { offset }, { services }) {
        const from = offset == null ? null : requireWhole("offset", offset, 0, limits.maxLogBytes);
        const slice = readLog(services.folders.runLog(run.id), from, limits.maxLogSliceBytes);
        return slice && { ...slice, run };
      },
    }),
  }),
});

const ActivityKindType = enumType<Activity["kind"]>("ActivityKind", "What an activity is.", {
  MESSAGE: "The agent's words.",
  REASONING: "The model's reasoning.",
  TOOL: "A tool call.",
  NOTICE: "Something that the user should know, such as a retry.",
});

const ActivityStatusType = enumType<Activity["status"]>("ActivityStatus", "How a tool call stands.", {
  RUNNING: "It is under way, or waits at a gate.",
  SUCCEEDED: "It ended well. Other kinds of activity are always this.",
  FAILED: "It failed, and the model was told.",
  INTERRUPTED: "Its run ended first.",
});

ActivityType.implement({
  description: "One thing that an agent said or did. It is never evidence.",
  fields: (t) => ({
    ...createdField(t),
    run: t.expose("runId", { type: RunType, description: "The turn that it is part of." }),
    kind: t.expose("kind", { type: ActivityKindType, description: "What it is." }),
    status: t.expose("status", { type: ActivityStatusType, description: "How it stands." }),
    text: t.exposeString("text", { description: "What was said, or what the tool was used on." }),
    toolName: t.exposeString("toolName", { nullable: true, description: "The tool that was called." }),
    output: t.exposeString("output", { nullable: true, description: "The tool's result. It can be large." }),
    additions: t.exposeInt("additions", { nullable: true, description: "Lines that an edit added." }),
    deletions: t.exposeInt("deletions", { nullable: true, description: "Lines that an edit removed." }),
  }),
});

builder.objectFields(TaskType, (t) => ({
  activeRun: t.field({
    type: RunType,
    nullable: true,
    description: "The run that has not ended.",
    resolve: ({ id }, _args, context) => activeRunOfTask(context, id),
  }),
  runs: t.field({
    type: RunType.connection,
    description: "All its runs.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, runs, eq(runs.taskId, id)),
  }),
  activities: t.field({
    type: ActivityType.connection,
    description: "What its agents said and did, across runs.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, activities, eq(activities.taskId, id)),
  }),
}));

const OutputChannelType = enumType<OutputChannel>("OutputChannel", "Where live text comes from.", {
  TEXT: "The model's reply.",
  REASONING: "The model's reasoning.",
  COMMAND: "A command's output.",
});

const RunOutputType = builder.objectRef<RunOutput>("RunOutput").implement({
  description: "Text that is on its way and not yet saved.",
  fields: (t) => ({
    channel: t.expose("channel", { type: OutputChannelType, description: "Where it comes from." }),
    reset: t.exposeBoolean("reset", {
      description: "Drop the text that you hold first: it was saved, or you fell too far behind.",
    }),
    text: t.exposeString("text", { description: "What to append." }),
  }),
});

builder.subscriptionField("runOutput", (t) =>
  t.field({
    type: RunOutputType,
    description: "A run's live text. It ends when the run does.",
    args: { runId: t.arg.id({ required: true, description: "The run to watch." }) },
    subscribe: (_root, { runId }, { services }) =>
      services.live.follow(Runs.get(services.store, rowId(Runs, runId)).id),
    resolve: (output) => output,
  }),
);
