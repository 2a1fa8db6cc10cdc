import { type Remedy, Tasks } from "../server/tables/tasks.ts";
import { dependenciesOfTasks } from "../server/tasks/dependencies.ts";
import { dropDependency } from "../server/tasks/dependency-links.ts";
import { addDeveloperForTask, raiseLimitsForTask } from "../server/tasks/remedies.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { batched } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { RoomType, TaskType } from "./nodes.ts";
import { listPage } from "./paging.ts";

const dependenciesOfTask = batched(dependenciesOfTasks);

const RemedyType = enumType<Remedy>("Remedy", "What would let a queued task start sooner.", {
  ADD_DEVELOPER: "`addDeveloperForTask`",
  RAISE_LIMIT: "`raiseLimitsForTask`",
});

builder.objectFields(TaskType, (t) => ({
  waitingFor: t.string({
    nullable: true,
    description: "The limit, member or dependency that keeps it from starting. `task.waitChanged` announces changes.",
    resolve: ({ wait }) => wait?.message,
  }),
  remedies: t.field({
    type: [RemedyType],
    description: "What would shorten the wait that `waitingFor` names.",
    resolve: ({ wait }) => wait?.remedies ?? [],
  }),
  dependencies: t.field({
    type: TaskType.connection,
    description: "The tasks that it builds on.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await dependenciesOfTask(context, id)),
  }),
}));

builder.objectField(RoomType, "maxRunningTasks", (t) =>
  t.exposeInt("maxRunningTasks", { description: "How many of its tasks may run at once." }),
);

mutation("addDeveloperForTask", {
  description: "Seats another developer like a queued task's busy one, and hands the task to it.",
  scope: "approve",
  type: TaskType,
  input: revisedInput,
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => addDeveloperForTask(tx, input)),
});

mutation("raiseLimitsForTask", {
  description: "Raises each limit that holds a queued task, by just enough for one more.",
  scope: "approve",
  type: TaskType,
  input: revisedInput,
  ids: { id: Tasks },
  resolve: (input, writer) => writer.commit((tx) => raiseLimitsForTask(tx, input)),
});

mutation("dropDependency", {
  description: "Lets a task start and land without one that it depends on. Only its own change will land.",
  scope: "approve",
  type: TaskType,
  input: (t) => ({
    ...revisedInput(t),
    dependencyId: t.id({ required: true, description: "The task to do without." }),
  }),
  ids: { id: Tasks, dependencyId: Tasks },
  resolve: (input, writer) => writer.commit((tx) => dropDependency(tx, input)),
});
