import { lastEventId } from "../server/store/event-log.ts";
import { Models } from "../server/tables/models.ts";
import { WORKSPACE_ID } from "../server/tables/workspace.ts";
import { hasScriptedModel, updateWorkspace } from "../server/workspace/settings.ts";
import { builder } from "./builder.ts";
import { encodeCursor } from "./cursors.ts";
import { revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { ModelType, WorkspaceType } from "./nodes.ts";

WorkspaceType.implement({
  description: "One data folder, and its settings.",
  fields: (t) => ({
    ...revisedFields(t),
    dataFolder: t.string({
      description: "Where its database, worktrees and logs are.",
      resolve: (_row, _args, { services }) => services.folders.root,
    }),
    defaultModel: t.expose("defaultModelId", {
      type: ModelType,
      nullable: true,
      description: "For members with no model of their own.",
    }),
    maxRunningTasks: t.exposeInt("maxRunningTasks", { description: "How many tasks may run at once." }),
    maxMemberTasks: t.exposeInt("maxMemberTasks", { description: "How many tasks one member may work on at once." }),
    scripted: t.boolean({
      description: "Some model's replies are canned, as in the demo.",
      resolve: (_row, _args, { services }) => hasScriptedModel(services.store),
    }),
    eventCursor: t.string({
      description: "The newest event. Read it before loading anything else, then subscribe after it.",
      resolve: (_row, _args, context) => encodeCursor(context, lastEventId(context.services.store)),
    }),
  }),
});

builder.queryField("workspace", (t) =>
  t.field({ type: WorkspaceType, description: "This workspace.", resolve: () => WORKSPACE_ID }),
);

mutation("updateWorkspace", {
  description: "Changes the workspace's settings. What is left out stays.",
  scope: "approve",
  type: WorkspaceType,
  input: (t) => ({
    expectedRevision: revisedInput(t).expectedRevision,
    defaultModelId: t.id({ description: "For members with no model of their own." }),
    maxMemberTasks: t.int({ description: "How many tasks one member may work on at once." }),
    maxRunningTasks: t.int({ description: "How many tasks may run at once." }),
    participationModelId: t.id({ description: "For participation checks. Null leaves them to each member's own." }),
    taskTokenBudget: t.int({
      description: "Tokens that a task, running ones too, may use before it asks. Null means no budget.",
    }),
  }),
  ids: { defaultModelId: Models, participationModelId: Models },
  resolve: (input, writer) => writer.commit((tx) => updateWorkspace(tx, input)),
});
