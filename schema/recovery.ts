import {
  cancelRun,
  type Recovery,
  type RecoveryRefusals,
  reattachRun,
  recoveries,
  recoveryRefusals,
} from "../server/recovery/unsettled.ts";
import { processesOf } from "../server/runs/recovery.ts";
import { Runs } from "../server/tables/runs.ts";
import type { TrackedProcess } from "../server/tables/steps.ts";
import { builder } from "./builder.ts";
import { actionsType, createdField, enumType } from "./fields.ts";
import { batched } from "./loaders.ts";
import { mutation } from "./mutation.ts";
import { RunType, TaskType } from "./nodes.ts";
import { listPage } from "./paging.ts";

const recoveryOfRun = batched((reader) => {
  const all = recoveries(reader);
  return (id) => all.find(({ run }) => run.id === id);
});

const unsettledRunOfTask = batched((reader) => {
  const all = recoveries(reader);
  return (id) => all.find(({ run }) => run.taskId === id)?.run;
});

const StateType = enumType<Recovery["state"]>("RecoveryState", "What is known of a run that a server left behind.", {
  SURVIVING: "A command of it was still running when this server started. It holds its slot.",
  WATCHED: "The user reattached, and the server waits for its commands to end.",
  STOPPING: "The user cancelled it, and its commands are not yet confirmed gone.",
  STOPPED: "Nothing of it is running.",
});

const ProcessType = builder.objectRef<TrackedProcess>("SurvivingProcess").implement({
  description: "A process group that an earlier server started, and that is not recorded as gone.",
  fields: (t) => ({
    ...createdField(t),
    pid: t.exposeInt("pid", { description: "The group's id." }),
    command: t.exposeString("command", { description: "What it runs." }),
    alive: t.boolean({
      description: "It is running at this moment.",
      resolve: (group, _args, { services }) => services.runner.isAlive(group),
    }),
  }),
});

const ActionsType = actionsType<keyof RecoveryRefusals>("RecoveryActions", {
  reattach: "`reattachRun`",
  cancel: "`cancelRun`",
  retry: "`retryTask`",
  abandon: "`abandonTask`",
});

const RecoveryType = builder.objectRef<Recovery>("Recovery").implement({
  description: "What is known of a run that a server left unsettled.",
  fields: (t) => ({
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    processes: t.field({
      type: [ProcessType],
      description: "What outlived the server.",
      resolve: ({ step }, _args, { services }) => processesOf(services.store, step),
    }),
    actions: t.field({ type: ActionsType, description: "What the user can do about it.", resolve: recoveryRefusals }),
  }),
});

builder.objectField(RunType, "recovery", (t) =>
  t.field({
    type: RecoveryType,
    nullable: true,
    description: "Set from a restart that cut it short until the user has dealt with it.",
    resolve: ({ id }, _args, context) => recoveryOfRun(context, id),
  }),
);

builder.objectField(TaskType, "unsettledRun", (t) =>
  t.field({
    type: RunType,
    nullable: true,
    description: "Its run that has a `recovery`.",
    resolve: ({ id }, _args, context) => unsettledRunOfTask(context, id),
  }),
);

builder.queryField("unsettledRuns", (t) =>
  t.field({
    type: RunType.connection,
    description: "The runs that have a `recovery`.",
    args: t.arg.connectionArgs(),
    resolve(_root, args, context) {
      const runs = recoveries(context.services.store).map(({ run }) => run);
      return listPage(
        context,
        args,
        runs.toSorted((a, b) => a.id - b.id),
      );
    },
  }),
);

mutation("reattachRun", {
  description:
    "Watches a run's surviving commands until they end. A developer then goes on from its saved conversation. " +
    "A check is marked interrupted, because its exit code is lost.",
  type: RunType,
  input: (t) => ({ id: t.id({ required: true, description: "The run." }) }),
  ids: { id: Runs },
  resolve: (input, writer) => writer.commit((tx) => reattachRun(tx, input)),
});

mutation("cancelRun", {
  description: "Ends a run's surviving commands, and cancels its task if it has one.",
  type: RunType,
  input: (t) => ({ id: t.id({ required: true, description: "The run." }) }),
  ids: { id: Runs },
  resolve: (input, writer) => writer.commit((tx) => cancelRun(tx, input)),
});
