import { steerings } from "../server/tables/steerings.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { steerTask, unsentSteering } from "../server/tasks/steering.ts";
import { builder } from "./builder.ts";
import { createdField } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { SteeringType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

SteeringType.implement({
  description: "What the user told a developer while it worked.",
  fields: (t) => ({
    ...createdField(t),
    task: t.expose("taskId", { type: TaskType, description: "The task that it steers." }),
    body: t.exposeString("body", { description: "The user's words." }),
    sentAt: t.expose("sentAt", {
      type: "DateTime",
      nullable: true,
      description: "When it went into the developer's conversation.",
    }),
  }),
});

builder.objectFields(TaskType, (t) => ({
  unsentSteering: t.field({
    type: SteeringType.connection,
    description: "The user's words that wait for the developer's next step.",
    args: t.arg.connectionArgs(),
    resolve: (task, args, context) => tablePage(context, args, steerings, unsentSteering(task.id)),
  }),
}));

mutation("steerTask", {
  description: "Tells the developer something at its next step, without stopping it. Its reviewer reads that too.",
  type: TaskType,
  ids: { id: Tasks },
  input: (t) => ({ ...revisedInput(t), body: t.string({ required: true, description: "What to tell it." }) }),
  resolve: (input, writer) => writer.commit((tx) => steerTask(tx, input)),
});
