import { RepositoryError } from "../git-engine/errors.ts";
import { planBundle } from "../server/export/bundle.ts";
import { projectExportPath, WORKSPACE_RECORD_PATH } from "../server/http/exports.ts";
import { builder } from "./builder.ts";
import { ProjectType, WorkspaceType } from "./nodes.ts";

interface Bundle {
  downloadUrl: string | null;
  problem: string | null;
  lostVersions: number[];
}

const BundleType = builder.objectRef<Bundle>("Bundle").implement({
  description:
    "A project as one file that `git clone` opens: its target branches, a tag for each version, and the receipts.",
  fields: (t) => ({
    downloadUrl: t.exposeString("downloadUrl", {
      nullable: true,
      description: "A path on this server that gives it. Null when there is a problem.",
    }),
    problem: t.exposeString("problem", { nullable: true, description: "Why it cannot be made, and what to do." }),
    lostVersions: t.exposeIntList("lostVersions", {
      description: "The numbers of the versions that it leaves out, because Git no longer has their commits.",
    }),
  }),
});

builder.objectFields(ProjectType, (t) => ({
  bundle: t.field({
    type: BundleType,
    description: "Its export for Git, read from Git now.",
    async resolve(project, _args, { services }) {
      try {
        const { lostVersions } = await planBundle(services.store, project);
        return { downloadUrl: projectExportPath(project.id, "bundle"), problem: null, lostVersions };
      } catch (error) {
        if (error instanceof RepositoryError) return { downloadUrl: null, problem: error.message, lostVersions: [] };
        throw error;
      }
    },
  }),
  recordUrl: t.string({
    description:
      "A path on this server that streams its whole record as JSON, without secrets. It honours If-None-Match.",
    resolve: ({ id }) => projectExportPath(id, "json"),
  }),
}));

builder.objectField(WorkspaceType, "recordUrl", (t) =>
  t.string({
    description:
      "A path on this server that streams its whole record as JSON, without secrets. It honours If-None-Match.",
    resolve: () => WORKSPACE_RECORD_PATH,
  }),
);
