import { abandonTask } from "../server/cleanup/abandon.ts";
import { type Cleanup, cleanupsOf } from "../server/cleanup/cleanup-step.ts";
import { type CleanupItem, type CleanupPlan, cleanUp, eligibleOf, previewCleanup } from "../server/cleanup/plan.ts";
import type { CleanupBlocker } from "../server/cleanup/survey.ts";
import { among } from "../server/store/entity.ts";
import { Projects } from "../server/tables/projects.ts";
import { Tasks, tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { optionalRowId } from "./ids.ts";
import { batchedMap, type Loader } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

export const cleanupOfTask: Loader<Cleanup | undefined> = batchedMap(cleanupsOf);

const BlockerKindType = enumType<CleanupBlocker["kind"]>("CleanupBlockerKind", "Why a task's worktrees stay.", {
  UNFINISHED: "It is neither merged nor abandoned.",
  LIVE_RUN: "Something of it is under way, or not proven stopped.",
  MERGE_UNSETTLED: "Its merge is queued, running or recovering.",
  CANDIDATE_OPEN: "An integration of it has neither landed nor been given up.",
  DEPENDANT: "An unfinished task builds on it.",
  DIRTY_FILES: "Its files differ from every delivery and pin. Ignored files do not count.",
  SUBMODULE_CHANGED: "A submodule or inner repository holds changes.",
  NOT_OURS: "The path holds a repository, or leads out of the data folder.",
  UNREADABLE: "The repository or the worktree cannot be read.",
});

const BlockerType = builder.objectRef<CleanupBlocker>("CleanupBlocker").implement({
  description: "One reason not to remove a task's worktrees.",
  fields: (t) => ({
    kind: t.expose("kind", { type: BlockerKindType, description: "Its kind." }),
    message: t.exposeString("message", { description: "What is in the way, and what to do." }),
  }),
});

const ItemType = builder.objectRef<CleanupItem>("CleanupItem").implement({
  description: "One task's part of a cleanup.",
  fields: (t) => ({
    task: t.expose("task", { type: TaskType, description: "Whose worktrees they are." }),
    paths: t.exposeStringList("paths", { description: "Its worktree, and those of its integrations." }),
    sizeBytes: t.exposeFloat("bytes", { description: "Their disk use, ignored files included." }),
    blockers: t.expose("blockers", { type: [BlockerType], description: "Empty when they can be removed." }),
  }),
});

const PreviewType = builder.objectRef<CleanupPlan>("CleanupPreview").implement({
  description: "What a cleanup would remove, and what it would leave.",
  fields: (t) => ({
    items: t.expose("items", { type: [ItemType], description: "The tasks that have worktrees, oldest first." }),
    hasMore: t.exposeBoolean("hasMore", { description: "There are more tasks than one cleanup takes." }),
    sizeBytes: t.float({
      description: "The disk use of the tasks that nothing blocks.",
      resolve: ({ items }) => eligibleOf(items).reduce((sum, { bytes }) => sum + bytes, 0),
    }),
    token: t.exposeString("token", { nullable: true, description: "For `cleanUp`. Null when nothing is eligible." }),
  }),
});

const StartedType = builder.objectRef<{ taskIds: number[]; bytes: number }>("StartedCleanup").implement({
  description: "A removal that has been committed to. Each task's `cleanup` tells how it goes.",
  fields: (t) => ({
    tasks: t.field({
      type: TaskType.connection,
      description: "Whose worktrees go.",
      args: t.arg.connectionArgs(),
      resolve: ({ taskIds }, args, context) => tablePage(context, args, tasks, among(tasks.id, taskIds)),
    }),
    sizeBytes: t.exposeFloat("bytes", { description: "Their disk use." }),
  }),
});

const StateType = enumType<Cleanup["state"]>("CleanupState", "How a task's cleanup stands.", {
  REMOVING: "It is under way, and goes on after a restart.",
  REMOVED: "The worktrees are gone. History, logs and refs stay.",
  FAILED: "It stopped, and can be asked for again.",
});

const CleanupType = builder.objectRef<Cleanup>("Cleanup").implement({
  description: "The removal of a task's worktrees.",
  fields: (t) => ({
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    sizeBytes: t.exposeFloat("bytes", { description: "Their disk use when it began." }),
    error: t.exposeString("error", { nullable: true, description: "Why it stopped." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was asked for." }),
  }),
});

builder.objectFields(TaskType, (t) => ({
  cleanup: t.field({
    type: CleanupType,
    nullable: true,
    description: "Its latest cleanup.",
    resolve: ({ id }, _args, context) => cleanupOfTask(context, id),
  }),
}));

builder.queryField("cleanupPreview", (t) =>
  t.field({
    type: PreviewType,
    description: "Looks at one task, or at the merged and abandoned tasks of a project or the whole workspace.",
    args: {
      taskId: t.arg.id({ description: "Only this task." }),
      projectId: t.arg.id({ description: "Only this project." }),
    },
    resolve: (_root, { taskId, projectId }, { services }) =>
      previewCleanup(services, {
        taskId: optionalRowId(Tasks, taskId),
        projectId: optionalRowId(Projects, projectId),
      }),
  }),
);

mutation("cleanUp", {
  description: "Removes the worktrees that a preview showed as eligible, provided that nothing has changed since.",
  type: StartedType,
  input: (t) => ({
    token: t.string({ required: true, description: "From `cleanupPreview`. It lasts ten minutes." }),
    taskId: t.id({ description: "As given to the preview." }),
    projectId: t.id({ description: "As given to the preview." }),
  }),
  ids: { taskId: Tasks, projectId: Projects },
  resolve: (input, writer, services) => cleanUp(services, writer, input),
});

mutation("abandonTask", {
  description: "Gives a stopped task up for good and closes its pull request. Undelivered work is pinned under a ref.",
  type: TaskType,
  input: revisedInput,
  ids: { id: Tasks },
  resolve: (input, writer, services) => abandonTask(services, writer, input),
});
