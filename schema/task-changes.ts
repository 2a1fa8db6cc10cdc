import { eq } from "drizzle-orm";
import { RepositoryError } from "../git-engine/errors.ts";
import { deliverEdits } from "../server/development/deliver-edits.ts";
import { type TaskChange, taskChanges } from "../server/tables/task-changes.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { amendTask } from "../server/tasks/amend.ts";
import { useCurrentSettings } from "../server/tasks/current-settings.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { TaskChangeType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const TaskChangeKindType = enumType<TaskChange["kind"]>("TaskChangeKind", "How a task was changed.", {
  AMENDED: "Its goal was added to.",
  REASSIGNED: "Another developer took it over.",
  SETTINGS_REFRESHED: "Its configuration was frozen again.",
  DEPENDENCY_DROPPED: "It went on without a task that it depended on.",
});

TaskChangeType.implement({
  description: "Something that the user changed about a task after it was made.",
  fields: (t) => ({
    ...createdField(t),
    task: t.expose("taskId", { type: TaskType, description: "What was changed." }),
    kind: t.expose("kind", { type: TaskChangeKindType, description: "In what way." }),
    text: t.exposeString("text", { description: "The amendment as it was written, or an account of the change." }),
  }),
});

builder.objectField(TaskType, "changes", (t) =>
  t.field({
    type: TaskChangeType.connection,
    description: "What the user has changed about it.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, taskChanges, eq(taskChanges.taskId, id)),
  }),
);

mutation("amendTask", {
  description: "Adds to a task's goal. What is running stops, and the developer carries on from the files as they are.",
  type: TaskType,
  input: (t) => ({
    ...revisedInput(t),
    amendment: t.string({ required: true, description: "What to do besides, or instead. The reviewer reads it too." }),
  }),
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => amendTask(tx, input)),
});

mutation("deliverEdits", {
  description: "Delivers a stopped task's worktree as it is now, for checks and review.",
  type: TaskType,
  errors: [RepositoryError],
  input: (t) => ({
    ...revisedInput(t),
    summary: t.string({ description: "The commit message for the whole change. The developer's, unless given." }),
  }),
  ids: { id: Tasks },
  resolve: (input, writer, { store }) => deliverEdits(store, writer, input),
});

mutation("useCurrentSettings", {
  description: "Freezes a stopped task's configuration again, and carries on. A delivery is checked and reviewed anew.",
  scope: "approve",
  type: TaskType,
  input: (t) => ({
    ...revisedInput(t),
    checkCommands: t.stringList({ description: "Replaces the checks that were given for this task alone." }),
  }),
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => useCurrentSettings(tx, input)),
});
