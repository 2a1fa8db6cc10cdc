import { RepositoryError } from "../git-engine/errors.ts";
import { setCopiedFiles } from "../server/projects/copied-files.ts";
import { Projects } from "../server/tables/projects.ts";
import { builder } from "./builder.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { ProjectType } from "./nodes.ts";

builder.objectField(ProjectType, "copiedFiles", (t) =>
  t.exposeStringList("copiedFiles", {
    description: "Ignored files that are copied into its tasks' checkouts, and never committed.",
  }),
);

mutation("setCopiedFiles", {
  description: "Sets which ignored files, such as `.env`, are copied into the checkouts of new tasks.",
  scope: "approve",
  type: ProjectType,
  errors: [RepositoryError],
  input: (t) => ({
    ...revisedInput(t),
    paths: t.stringList({ required: true, description: "From the repository's root. Each must exist and be ignored." }),
  }),
  ids: { id: Projects },
  resolve: (input, writer, { store }) => setCopiedFiles(store, writer, input),
});
