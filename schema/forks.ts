import { eq } from "drizzle-orm";
import { RepositoryError } from "../git-engine/errors.ts";
import { type RetainedBranch, retainedBranchesOf, tasksWithBranches } from "../server/cleanup/retained-branches.ts";
import { createProject, forkProject } from "../server/projects/create.ts";
import { projects } from "../server/tables/projects.ts";
import { tasks } from "../server/tables/tasks.ts";
import { Versions } from "../server/tables/versions.ts";
import { builder } from "./builder.ts";
import { batched } from "./loaders.ts";
import { type InputBuilder, mutation } from "./mutation.ts";
import { ProjectType, TaskType, VersionType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const branchesOfTask = batched(retainedBranchesOf);

const BranchType = builder.objectRef<RetainedBranch>("RetainedBranch").implement({
  description: "A ref that holds a task's work in its project's repository. No cleanup removes it.",
  fields: (t) => ({
    ref: t.exposeString("ref", { description: "Its full name. It is no branch of yours until you check it out." }),
    undelivered: t.exposeBoolean("undelivered", { description: "It holds what an abandoned task had not delivered." }),
    checkoutCommand: t.exposeString("checkoutCommand", { description: "A line for the shell that checks it out." }),
  }),
});

builder.objectField(TaskType, "branches", (t) =>
  t.field({
    type: [BranchType],
    description: "Its current delivery, then whatever was kept when it was abandoned.",
    resolve: ({ id }, _args, context) => branchesOfTask(context, id),
  }),
);

builder.objectFields(ProjectType, (t) => ({
  origin: t.expose("originVersionId", {
    type: VersionType,
    nullable: true,
    description: "The version that it was forked from, which names the project and the commit.",
  }),
  forks: t.field({
    type: ProjectType.connection,
    description: "The projects that were forked from it.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, projects, eq(projects.originProjectId, id)),
  }),
  tasksWithBranches: t.field({
    type: TaskType.connection,
    description: "Its tasks that have `branches`.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, tasks, tasksWithBranches(id)),
  }),
}));

const identityInput = (t: InputBuilder) => ({
  name: t.string({ required: true, description: "What to call it." }),
  address: t.string({ required: true, description: "2 to 48 lowercase letters, digits and hyphens, not yet in use." }),
  description: t.string({ description: "What it is for." }),
});

mutation("createProject", {
  description: "Makes a repository in the data folder, with a README as v0 and a home room.",
  type: ProjectType,
  errors: [RepositoryError],
  input: identityInput,
  resolve: (input, writer, services) => createProject(services, writer, input),
});

mutation("forkProject", {
  description: "Makes an independent project in the data folder, whose v0 is a version of another.",
  type: ProjectType,
  errors: [RepositoryError],
  input: (t) => ({ ...identityInput(t), versionId: t.id({ required: true, description: "What to start from." }) }),
  ids: { versionId: Versions },
  resolve: (input, writer, services) => forkProject(services, writer, input),
});
