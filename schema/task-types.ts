import type { EnumRef } from "@pothos/core";
import type { Profile } from "../server/tables/agents.ts";
import { Models, Providers } from "../server/tables/models.ts";
import type { Task, TaskConfiguration, TaskStage, TaskState } from "../server/tables/tasks.ts";
import { ownChecks } from "../server/tasks/current-settings.ts";
import { builder, type Types } from "./builder.ts";
import { enumType } from "./fields.ts";
import { rowById } from "./loaders.ts";

export const TaskStateType: EnumRef<Types, TaskState> = enumType("TaskState", "How a task stands.", {
  WAITING_FOR_DEPENDENCY: "It starts once the tasks that it builds on have passed checks and review.",
  QUEUED: "It waits for a slot.",
  RUNNING: "A step is under way.",
  NEEDS_APPROVAL: "A gate waits for the user's approval.",
  NEEDS_ANSWER: "The agent asked a question, and goes on once its gate is answered.",
  NEEDS_INPUT: "Checks, review or a conflict hold its work, and the user decides what comes next. See `reasonCode`.",
  STOPPING: "It was cancelled, and its processes are not yet confirmed gone.",
  AWAITING_ACCEPTANCE: "Its delivery passed checks and review.",
  COMPLETED: "It landed.",
  FAILED: "A step failed, and can be retried.",
  CANCELLED: "The user stopped it. Its work is kept.",
  ABANDONED: "The user gave it up for good. Its history is kept, and its worktree may be cleaned up.",
  RECOVERY_REQUIRED: "Something of it outlived an earlier server, and holds its slot.",
});

export const TaskStageType: EnumRef<Types, TaskStage> = enumType("TaskStage", "How far a task has come.", {
  PREPARE: "Making its worktree and running set-up.",
  DEVELOP: "The developer's turn.",
  PIN: "Committing the worktree's files.",
  CHECK: "Running the checks on that commit.",
  REVIEW: "The reviewer's turn.",
  INTEGRATE: "Joining its delivery to a target that has moved.",
  LAND: "With the user, to merge or send back.",
});

export const LandingType: EnumRef<Types, Task["landing"]> = enumType(
  "LandingState",
  "Whether a task's work is on its target.",
  {
    NOT_LANDED: "It is not.",
    QUEUED: "A merge waits its turn.",
    MERGING: "A merge is under way.",
    LANDED: "It is.",
  },
);

const modelById = rowById(Models);
const providerById = rowById(Providers);

const ProfileType = builder.objectRef<Profile>("FrozenProfile").implement({
  description: "A member's settings, as frozen for a task.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "The member's name." }),
    modelName: t.exposeString("modelName", { description: "Its model's name." }),
    providerName: t.string({
      nullable: true,
      description: "Who serves that model. Null for an agent that brings its own.",
      async resolve({ modelId }, _args, context) {
        const model = modelId === null ? null : await modelById(context, modelId);
        return model && (await providerById(context, model.providerId)).name;
      },
    }),
    instructions: t.exposeString("instructions", { description: "What is added to its role's prompt." }),
  }),
});

export const TaskConfigurationType: PothosSchemaTypes.ObjectRef<Types, TaskConfiguration> = builder
  .objectRef<TaskConfiguration>("TaskConfiguration")
  .implement({
    description: "What a task runs under, frozen when it was created.",
    fields: (t) => ({
      developer: t.expose("developer", { type: ProfileType, description: "Who does the work." }),
      reviewer: t.expose("reviewer", {
        type: ProfileType,
        nullable: true,
        description: "Null when the user had turned review off.",
      }),
      setupCommand: t.exposeString("setupCommand", {
        nullable: true,
        description: "Runs first in each of its checkouts.",
      }),
      copiedFiles: t.exposeStringList("copiedFiles", { description: "Ignored files that go into its checkouts." }),
      ownCheckCommands: t.stringList({
        description: "The checks that were given for this task alone.",
        resolve: ownChecks,
      }),
      checkCommands: t.stringList({
        description: "Run on each delivery.",
        resolve: ({ checks }) => checks.map(({ command }) => command),
      }),
      automaticRepair: t.exposeBoolean("automaticRepair", { description: "A failed delivery goes back unasked." }),
      allowCommands: t.exposeBoolean("allowCommands", { description: "Its commands were approved in advance." }),
    }),
  });
