import type { SandboxStatus } from "../server/agents/sandbox/sandboxed-runner.ts";
import { allowHosts, disallowHost } from "../server/commands/hosts.ts";
import { removeCommandPrefix } from "../server/commands/rules.ts";
import { type Project, Projects } from "../server/tables/projects.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { mutation } from "./mutation.ts";
import { ProjectType, WorkspaceType } from "./nodes.ts";

export const ScriptApprovalType = enumType<Project["scriptApproval"]>(
  "ScriptApproval",
  "Whether a project's set-up and checks may run where there is no sandbox.",
  {
    ASK: "The user is asked before they first run.",
    UNTIL_CHANGED: "They may, and the user is asked again when a delivery changes their scripts.",
    ALWAYS: "They may, whatever a delivery changes.",
  },
);

const SandboxType = builder.objectRef<SandboxStatus>("Sandbox").implement({
  description: "Whether commands are confined, as shown by running one.",
  fields: (t) => ({
    active: t.exposeBoolean("active", { description: "Commands are confined, and need no approval." }),
    problem: t.exposeString("problem", { nullable: true, description: "Why commands are not confined." }),
    remedy: t.exposeString("remedy", { nullable: true, description: "How to get a sandbox." }),
  }),
});

builder.objectFields(WorkspaceType, (t) => ({
  sandbox: t.field({
    type: SandboxType,
    description: "What agents' commands, set-up and checks run in.",
    resolve: (_row, _args, { services }) => services.runner.sandbox(),
  }),
  allowedHosts: t.exposeStringList("allowedHosts", { description: "The only hosts that sandboxed commands reach." }),
}));

builder.objectFields(ProjectType, (t) => ({
  commandPrefixes: t.exposeStringList("commandPrefixes", {
    description: "Without a sandbox, a simple command that starts with one of these needs no approval.",
  }),
  scriptApproval: t.expose("scriptApproval", {
    type: ScriptApprovalType,
    description: "Whether its set-up and checks may run without a sandbox.",
  }),
}));

mutation("allowHosts", {
  description: "Lets sandboxed commands reach more hosts, from their next connection on.",
  scope: "approve",
  type: WorkspaceType,
  input: (t) => ({
    hosts: t.stringList({ required: true, description: "Names such as `pypi.org` or `*.example.com`." }),
  }),
  resolve: ({ hosts }, writer) => writer.commit((tx) => allowHosts(tx, hosts)),
});

mutation("disallowHost", {
  description: "Takes a host off the allowed list.",
  scope: "approve",
  type: WorkspaceType,
  input: (t) => ({ host: t.string({ required: true, description: "One of `allowedHosts`." }) }),
  resolve: ({ host }, writer) => writer.commit((tx) => disallowHost(tx, host)),
});

mutation("removeCommandPrefix", {
  description: "Makes commands with this prefix ask again.",
  scope: "approve",
  type: ProjectType,
  input: (t) => ({
    projectId: t.id({ required: true, description: "The project that has the rule." }),
    prefix: t.string({ required: true, description: "One of its `commandPrefixes`." }),
  }),
  ids: { projectId: Projects },
  resolve: (input, writer) => writer.commit((tx) => removeCommandPrefix(tx, input)),
});
