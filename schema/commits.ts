import type { FieldMap, ObjectFieldBuilder } from "@pothos/core";
import { createContextCache } from "@pothos/core";
import DataLoader from "dataloader";
import { type CommitSummary, listCommits } from "../git-engine/history.ts";
import {
  availableCommits,
  commitsBefore,
  commitsSinceLatest,
  followingOutsideCommits,
  type OutsideCommits,
} from "../server/code/outside-commits.ts";
import type { ApiContext } from "../server/http/graphql.ts";
import { limits } from "../server/limits.ts";
import { Projects } from "../server/tables/projects.ts";
import type { Version } from "../server/tables/versions.ts";
import { builder, type Types } from "./builder.ts";
import { batched } from "./loaders.ts";
import { ProjectType, VersionType } from "./nodes.ts";
import { connectionType, positionPage } from "./paging.ts";

export function commitFields<Row extends CommitSummary>(t: ObjectFieldBuilder<Types, Row>): FieldMap {
  const fields = t as unknown as ObjectFieldBuilder<Types, CommitSummary>;

  return {
    commit: fields.expose("commit", { type: "CommitId", description: "The commit's id." }),
    subject: fields.exposeString("subject", { description: "The first line of its message." }),
    author: fields.exposeString("author", { description: "Its author's name, as Git has it." }),
    authoredAt: fields.expose("authoredAt", { type: "DateTime", description: "When it was written." }),
  };
}

const followsOutsideCommits = batched((reader, ids) => {
  const following = followingOutsideCommits(reader, ids);
  return (id) => following.has(id);
});

/** Git starts once for each project in a page of versions. */
const availabilityLoader = createContextCache(
  ({ services }: ApiContext) =>
    new DataLoader<Version, boolean>(
      async (asked) => {
        const present = new Map<number, Set<string>>();

        for (const id of new Set(asked.map(({ projectId }) => projectId))) {
          const commits = asked.filter(({ projectId }) => projectId === id).map(({ commit }) => commit);
          present.set(id, await availableCommits(Projects.get(services.store, id), commits));
        }

        return asked.map(({ projectId, commit }) => present.get(projectId)?.has(commit) ?? false);
      },
      { cache: false },
    ),
);

const CommitType = builder.objectRef<CommitSummary>("GitCommit").implement({
  description: "A commit, as Git describes it.",
  fields: commitFields,
});

const CommitConnection = connectionType<CommitSummary>(CommitType);

const OutsideType = builder.objectRef<OutsideCommits>("OutsideCommits").implement({
  description: "Commits that reached a branch by no merge of Wardroom's.",
  fields: (t) => ({
    available: t.boolean({
      description: "False when Git no longer has this history, so that nothing can be said of it.",
      resolve: ({ range }) => range !== null,
    }),
    count: t.exposeInt("count", { description: "How many there are." }),
    rewritten: t.exposeBoolean("rewritten", {
      description: "The branch was reset or rebased, so the version before them is no longer in its history.",
    }),
    commits: t.field({
      type: CommitConnection,
      description: `The newest ${limits.maxOutsideCommits}, newest first.`,
      args: t.arg.connectionArgs(),
      async resolve({ root, range }, args, context) {
        const commits = range ? await listCommits(root, range, limits.maxOutsideCommits) : [];
        return positionPage(context, args, commits);
      },
    }),
  }),
});

builder.objectFields(VersionType, (t) => ({
  available: t.boolean({
    description: "Git still has its commit, so it can be browsed, compared and forked.",
    resolve: (version, _args, context) => availabilityLoader(context).load(version),
  }),
  followsOutsideCommits: t.boolean({
    description: "It has `outsideCommits`. This costs no Git call.",
    resolve: ({ id }, _args, context) => followsOutsideCommits(context, id),
  }),
  outsideCommits: t.field({
    type: OutsideType,
    nullable: true,
    description: "What was done to its branch outside Wardroom since the version before, if anything.",
    resolve: (version, _args, { services }) => commitsBefore(services.store, version),
  }),
}));

builder.objectField(ProjectType, "outsideCommits", (t) =>
  t.field({
    type: OutsideType,
    nullable: true,
    description: "What was done to its default branch outside Wardroom since its latest version, if anything.",
    resolve: (project, _args, { services }) => commitsSinceLatest(services.store, project),
  }),
);
