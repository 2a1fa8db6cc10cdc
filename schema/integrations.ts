import { RepositoryError } from "../git-engine/errors.ts";
import { type IntegrationRefusals, integrationRefusals } from "../server/integration/actions.ts";
import { cancelIntegration, integratePullRequest, resolveIntegration } from "../server/integration/commands.ts";
import { freezeIntegration } from "../server/integration/freeze.ts";
import { type Integration, type IntegrationState, Integrations, type Resolver } from "../server/tables/integrations.ts";
import { PullRequests } from "../server/tables/pulls.ts";
import { builder } from "./builder.ts";
import { actionsType, enumType, revisedFields } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { DeliveryType, IntegrationType, PullRequestType } from "./nodes.ts";
import { connectionType, listPage, positionPage } from "./paging.ts";
import { factsOfPull } from "./pull-facts.ts";

type Conflict = Integration["conflicts"][number];

const integrationsOfPull = childrenBy(Integrations, "pullRequestId");

const StateType = enumType<IntegrationState>("IntegrationState", "How an integration stands.", {
  PREPARING: "The change is being applied to the target. If that failed, its task says why.",
  CONFLICTED: "Conflicts wait for the user.",
  RESOLVING: "The developer was asked to resolve them.",
  FROZEN: "It has a candidate, which is checked, reviewed and merged like any delivery.",
  CANCELLING: "What runs for it is being stopped.",
  CANCELLED: "The user cancelled it.",
  SUPERSEDED: "A later integration, or more work on the task, took its place.",
  LANDED: "Its candidate was merged.",
});

const ResolverType = enumType<Resolver>("ConflictResolver", "Who changed an integration's files.", {
  USER: "The user, in an editor.",
  DEVELOPER: "The task's developer.",
});

const ConflictType = builder.objectRef<Conflict>("Conflict").implement({
  description: "A file that Git could not join.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root." }),
    kind: t.exposeString("kind", {
      description: "What clashed, in Git's words, such as `contents` or `modify/delete`.",
    }),
  }),
});

const ConflictConnection = connectionType<Conflict>(ConflictType);

const ActionsType = actionsType<keyof IntegrationRefusals>("IntegrationActions", {
  freeze: "`freezeIntegration`, apart from what only its files can tell.",
  resolve: "`resolveIntegration`",
  cancel: "`cancelIntegration`",
});

IntegrationType.implement({
  description: "An attempt to join a delivery to a target that has moved.",
  fields: (t) => ({
    ...revisedFields(t),
    number: t.exposeInt("number", { description: "Its number in its pull request." }),
    state: t.expose("state", { type: StateType, description: "How it stands." }),
    pullRequest: t.expose("pullRequestId", { type: PullRequestType, description: "What it belongs to." }),
    delivery: t.expose("deliveryId", { type: DeliveryType, description: "Whose change it applies." }),
    targetCommit: t.expose("targetCommit", {
      type: "CommitId",
      nullable: true,
      description: "The target's HEAD that it builds on. Null until it is prepared.",
    }),
    worktreePath: t.exposeString("worktreePath", {
      nullable: true,
      description: "Where conflicts are resolved. Null until it is prepared.",
    }),
    conflictCount: t.int({ description: "How many files conflicted.", resolve: ({ conflicts }) => conflicts.length }),
    conflicts: t.field({
      type: ConflictConnection,
      description: "What Git could not join, whether or not it has been resolved since.",
      args: t.arg.connectionArgs(),
      resolve: ({ conflicts }, args, context) => positionPage(context, args, conflicts),
    }),
    candidate: t.expose("candidateId", {
      type: DeliveryType,
      nullable: true,
      description: "The latest frozen result. Earlier ones are among the pull request's deliveries.",
    }),
    resolvedBy: t.expose("resolvedBy", {
      type: ResolverType,
      nullable: true,
      description: "Null unless someone changed what Git made.",
    }),
    actions: t.field({
      type: ActionsType,
      description: "What the user can do with it now.",
      resolve: async (integration, _args, context) =>
        integrationRefusals(integration, await factsOfPull(context, integration.pullRequestId)),
    }),
  }),
});

builder.objectFields(PullRequestType, (t) => ({
  integration: t.field({
    type: IntegrationType,
    nullable: true,
    description: "The latest, in whatever state.",
    resolve: async ({ id }, _args, context) => (await factsOfPull(context, id)).integration,
  }),
  integrations: t.field({
    type: IntegrationType.connection,
    description: "All of them.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await integrationsOfPull(context, id)),
  }),
}));

mutation("integratePullRequest", {
  type: IntegrationType,
  ids: { id: PullRequests },
  description: "Applies a pull request's change to its target's HEAD. Without conflicts, checks and review follow.",
  input: revisedInput,
  resolve: (input, writer, { store }) => integratePullRequest(store, writer, input),
});

const onIntegration = { type: IntegrationType, ids: { id: Integrations } };

mutation("freezeIntegration", {
  ...onIntegration,
  description: "Makes a candidate of the files in an integration's worktree, unless they hold conflict markers.",
  errors: [RepositoryError],
  input: revisedInput,
  resolve: (input, writer, { store }) => freezeIntegration(store, writer, input),
});

mutation("resolveIntegration", {
  ...onIntegration,
  description: "Asks the task's developer to resolve the conflicts, and freezes the result.",
  input: (t) => ({
    ...revisedInput(t),
    instructions: t.string({ description: "The user's own words for the developer." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => resolveIntegration(tx, input)),
});

mutation("cancelIntegration", {
  ...onIntegration,
  description: "Gives an integration up. The delivery from before it is current again, with its checks and review.",
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => cancelIntegration(tx, input)),
});
