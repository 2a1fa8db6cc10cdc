import { RepositoryError } from "../git-engine/errors.ts";
import { archiveProject, type ProjectRefusals, projectRefusals, restoreProject } from "../server/projects/archive.ts";
import { addProject, updateProject } from "../server/projects/commands.ts";
import { branchesOf, type Inspection, inspect, repositoryProblem } from "../server/projects/inspection.ts";
import type { CommandSuggestion } from "../server/projects/suggestions.ts";
import { Projects, projects } from "../server/tables/projects.ts";
import { type Room, Rooms } from "../server/tables/rooms.ts";
import { builder } from "./builder.ts";
import { actionsType, revisedFields } from "./fields.ts";
import { childBy } from "./loaders.ts";
import { type InputBuilder, mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { ProjectType, RoomType } from "./nodes.ts";
import { tablePage } from "./paging.ts";
import { ScriptApprovalType } from "./sandbox.ts";

const homeRoom = childBy(Rooms, "homeProjectId");

const ActionsType = actionsType<keyof ProjectRefusals>("ProjectActions", {
  startTask: "`startTask`, apart from what its room and its developer allow.",
  createIssue: "`createIssue`",
});

ProjectType.implement({
  description: "A Git repository that tasks work on.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    address: t.exposeString("address", {
      description: "A short name that is unique in the workspace and never changes.",
    }),
    description: t.exposeString("description", { description: "What it is for. It may be empty." }),
    archivedAt: t.expose("archivedAt", {
      type: "DateTime",
      nullable: true,
      description: "Set while it is archived: it can be read and forked, and takes no new work.",
    }),
    actions: t.field({ type: ActionsType, description: "What the user can do in it now.", resolve: projectRefusals }),
    path: t.exposeString("path", { description: "The real path of the repository's root." }),
    defaultBranch: t.exposeString("defaultBranch", { description: "The target of a task that names none." }),
    setupCommand: t.exposeString("setupCommand", { nullable: true, description: "Runs first in each new checkout." }),
    checkCommands: t.exposeStringList("checkCommands", { description: "Run by the server on each delivery." }),
    copiedFiles: t.exposeStringList("copiedFiles", {
      description: "Ignored files that are copied into its tasks' checkouts, and never committed.",
    }),
    reviewRequired: t.exposeBoolean("reviewRequired", { description: "New tasks need an approving review to land." }),
    homeRoom: t.field({
      type: RoomType,
      description: "Its own room.",
      resolve: ({ id }, _args, context) => homeRoom(context, id) as Promise<Room>,
    }),
    branches: t.stringList({ description: "Its local branches, read from Git now.", resolve: branchesOf }),
    problem: t.field({
      type: RepositoryError,
      nullable: true,
      description: "Why the repository cannot be used, read from Git now.",
      async resolve(project) {
        // GraphQL would throw a real Error instead of showing it.
        const problem = await repositoryProblem(project);
        return problem && { ...problem, message: problem.message };
      },
    }),
  }),
});

const SuggestionType = builder.objectRef<CommandSuggestion>("CommandSuggestion").implement({
  description: "A command guessed from a repository's files.",
  fields: (t) => ({
    command: t.exposeString("command", { description: "A line for the shell." }),
    source: t.exposeString("source", { description: "The file that it was read from." }),
  }),
});

const InspectionType = builder.objectRef<Inspection>("RepositoryInspection").implement({
  description: "What to know before adding a repository.",
  fields: (t) => ({
    root: t.exposeString("root", { description: "The real path of its root." }),
    name: t.exposeString("name", { description: "A name for the project." }),
    hasCommits: t.boolean({ description: "It has at least one commit.", resolve: ({ identity }) => identity !== null }),
    branch: t.exposeString("branch", {
      nullable: true,
      description: "The branch that is checked out. Null when HEAD is detached.",
    }),
    branches: t.exposeStringList("branches", { description: "Its local branches." }),
    setup: t.expose("setup", { type: SuggestionType, nullable: true, description: "A suggested set-up command." }),
    checks: t.expose("checks", { type: [SuggestionType], description: "Suggested checks." }),
    hosts: t.exposeStringList("hosts", {
      description: "Package hosts that it needs and the workspace does not allow yet.",
    }),
    warnings: t.exposeStringList("warnings", { description: "Files that could not be read, and why." }),
    project: t.expose("project", { type: ProjectType, nullable: true, description: "Set if it was added before." }),
  }),
});

lookupField("project", ProjectType);

builder.queryField("projects", (t) =>
  t.field({
    type: ProjectType.connection,
    description: "Every project.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, projects),
  }),
);

const pathInput = (t: InputBuilder) => ({
  path: t.string({ required: true, description: "Any folder in the repository, on the server's machine." }),
});

const settingsInput = (t: InputBuilder) => ({
  name: t.string({ description: "What to call it." }),
  description: t.string({ description: "What it is for." }),
  defaultBranch: t.string({ description: "The target of a task that names none." }),
  setupCommand: t.string({ description: "Runs first in each new checkout. Null means none." }),
  scriptApproval: t.field({
    type: ScriptApprovalType,
    description: "Whether set-up and checks may run without a sandbox.",
  }),
  checkCommands: t.stringList({ description: "Run by the server on each delivery." }),
});

mutation("inspectRepository", {
  description: "Looks at a repository and suggests commands. It saves and runs nothing.",
  scope: "approve",
  type: InspectionType,
  errors: [RepositoryError],
  input: pathInput,
  resolve: ({ path }, _writer, { store }) => inspect(store, path),
});

mutation("addProject", {
  description: "Adds a repository at v0, with a home room.",
  scope: "approve",
  type: ProjectType,
  errors: [RepositoryError],
  input: (t) => ({
    ...pathInput(t),
    ...settingsInput(t),
    allowHosts: t.stringList({ description: "Hosts to allow for the whole workspace, such as its package hosts." }),
    makeFirstCommit: t.boolean({ description: "If it has no commits, commits its files first." }),
  }),
  resolve: (input, writer) => addProject(writer, input),
});

mutation("updateProject", {
  description: "Changes a project. What is left out stays, and tasks that exist keep their settings.",
  scope: "approve",
  type: ProjectType,
  errors: [RepositoryError],
  input: (t) => ({
    ...revisedInput(t),
    ...settingsInput(t),
    path: t.string({ description: "Where the same repository is now, after a move." }),
    reviewRequired: t.boolean({
      description: "False lets new tasks land without review, which their receipts then say.",
    }),
    automaticRepair: t.boolean({ description: "Whether a failed delivery goes back to its developer unasked." }),
    copiedFiles: t.stringList({
      description: "Files such as `.env` to copy into each checkout, from the root. Each must exist and be ignored.",
    }),
    syntaxExclusions: t.stringList({
      description: "Paths for the syntax check to leave out, as in .gitignore, such as `fixtures/`.",
    }),
  }),
  ids: { id: Projects },
  resolve: (input, writer, services) => updateProject(services, writer, input),
});

mutation("archiveProject", {
  description: "Closes a project to new work. It is refused while a task is under way, and removes nothing.",
  type: ProjectType,
  input: revisedInput,
  ids: { id: Projects },
  resolve: (input, writer) => writer.commit((tx) => archiveProject(tx, input)),
});

mutation("restoreProject", {
  description: "Opens an archived project to work again.",
  type: ProjectType,
  input: revisedInput,
  ids: { id: Projects },
  resolve: (input, writer) => writer.commit((tx) => restoreProject(tx, input)),
});
