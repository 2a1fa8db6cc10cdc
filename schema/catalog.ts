import { eq, isNull } from "drizzle-orm";
import { copiesOf } from "../server/catalog/copies.ts";
import { searchProjects } from "../server/catalog/search.ts";
import { starProject, unstarProject } from "../server/catalog/stars.ts";
import { fileCopies, Stars, stars } from "../server/tables/catalog.ts";
import { Projects } from "../server/tables/projects.ts";
import { Tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { createdField } from "./fields.ts";
import { childBy, childrenBy } from "./loaders.ts";
import { mutation } from "./mutation.ts";
import { AgentType, FileCopyType, ProjectType, PullRequestType, StarType } from "./nodes.ts";
import { listPage, tablePage } from "./paging.ts";

const starsOf = childrenBy(Stars, "projectId");
const usersStar = childBy(Stars, "projectId", isNull(stars.agentId));

StarType.implement({
  description: "A mark of regard for a project. The user and each agent can give it one.",
  fields: (t) => ({
    ...createdField(t),
    project: t.expose("projectId", { type: ProjectType, description: "What was starred." }),
    agent: t.expose("agentId", { type: AgentType, nullable: true, description: "Who gave it. Null is the user." }),
  }),
});

FileCopyType.implement({
  description: "Where a file came from that an agent copied out of another project.",
  fields: (t) => ({
    ...createdField(t),
    path: t.exposeString("path", { description: "Where it was put." }),
    sourceProject: t.expose("sourceProjectId", { type: ProjectType, description: "The project that it came from." }),
    sourcePath: t.exposeString("sourcePath", { description: "Its path there." }),
    sourceCommit: t.expose("sourceCommit", { type: "CommitId", description: "The commit that it was read at." }),
    sha256: t.exposeString("sha256", { description: "The hash of its bytes as they were copied, in hexadecimal." }),
  }),
});

builder.objectFields(ProjectType, (t) => ({
  stars: t.field({
    type: StarType.connection,
    description: "Its stars, oldest first.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, stars, eq(stars.projectId, id)),
  }),
  starCount: t.int({
    description: "How many stars it has.",
    resolve: async ({ id }, _args, context) => (await starsOf(context, id)).length,
  }),
  starred: t.boolean({
    description: "The user has starred it.",
    resolve: async ({ id }, _args, context) => (await usersStar(context, id)) !== null,
  }),
}));

builder.objectField(PullRequestType, "copies", (t) =>
  t.field({
    type: FileCopyType.connection,
    description: "The files that its task, or one that it revises, copied from other projects.",
    args: t.arg.connectionArgs(),
    resolve({ taskId }, args, context) {
      const { store } = context.services;
      return tablePage(context, args, fileCopies, copiesOf(store, Tasks.get(store, taskId)));
    },
  }),
);

builder.queryFields((t) => {
  const filter = {
    query: t.arg.string({
      description: "Text in its name, address or description. Case and surrounding spaces are ignored.",
    }),
    archived: t.arg.boolean({ description: "Only those that are archived, or only those that are not." }),
  };

  return {
    searchProjects: t.field({
      type: ProjectType.connection,
      description: "The projects that match, oldest first.",
      args: { ...t.arg.connectionArgs(), ...filter },
      resolve: (_root, args, context) => listPage(context, args, searchProjects(context.services.store, args)),
    }),
    projectCount: t.int({
      description: "How many projects match.",
      args: filter,
      resolve: (_root, args, { services }) => searchProjects(services.store, args).length,
    }),
  };
});

mutation("starProject", {
  description: "Gives a project the user's star. Doing so again changes nothing.",
  type: ProjectType,
  input: (t) => ({ id: t.id({ required: true, description: "The project." }) }),
  ids: { id: Projects },
  resolve: ({ id }, writer) => writer.commit((tx) => starProject(tx, id)),
});

mutation("unstarProject", {
  description: "Takes the user's star back. Without one, it changes nothing.",
  type: ProjectType,
  input: (t) => ({ id: t.id({ required: true, description: "The project." }) }),
  ids: { id: Projects },
  resolve: ({ id }, writer) => writer.commit((tx) => unstarProject(tx, id)),
});
