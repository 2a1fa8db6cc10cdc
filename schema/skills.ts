import { allSkills, type Skill } from "../server/skills/catalog.ts";
import { builder } from "./builder.ts";
import { ProjectType, WorkspaceType } from "./nodes.ts";
import { connectionType, positionPage } from "./paging.ts";

const SkillType = builder.objectRef<Skill>("Skill").implement({
  description: "A folder with a SKILL.md, which a developer reads when it fits the work.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What restrictions and the developer call it." }),
    description: t.exposeString("description", { description: "When to use it. Empty if that cannot be read." }),
    path: t.string({ description: "Its folder, on disk or in its project.", resolve: ({ folder }) => folder.path }),
    project: t.expose("projectId", {
      type: ProjectType,
      nullable: true,
      description: "The project that holds it. Null for one of the workspace's.",
    }),
    problem: t.exposeString("problem", { nullable: true, description: "Why it cannot be used." }),
  }),
});

const SkillConnection = connectionType<Skill>(SkillType);

builder.queryField("skills", (t) =>
  t.field({
    type: SkillConnection,
    description: "The workspace's skills, then each project's on its default branch. Broken ones are listed too.",
    args: t.arg.connectionArgs(),
    resolve: async (_root, args, context) => positionPage(context, args, await allSkills(context.services)),
  }),
);

builder.objectField(WorkspaceType, "skillsFolder", (t) =>
  t.string({
    description: "Where the skills for every project lie.",
    resolve: (_workspace, _args, { services }) => services.folders.skills,
  }),
);
