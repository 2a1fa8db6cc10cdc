import { directingReactions } from "../access/directing.ts";
import { createLocalRunner } from "../agents/runner/local-runner.ts";
import { withSandbox } from "../agents/sandbox/sandboxed-runner.ts";
import { copyReactions } from "../catalog/copies.ts";
import { checkHandler, checkReactions } from "../checks/check-step.ts";
import { scriptReactions } from "../checks/script-approval.ts";
import { cleanupHandler, cleanupReactions } from "../cleanup/cleanup-step.ts";
import { allowedHosts } from "../commands/hosts.ts";
import { ruleReactions } from "../commands/rules.ts";
import { compressionReactions } from "../context/compression.ts";
import { freezeReactions } from "../context/freeze.ts";
import { summarizeHandler } from "../context/summarize-step.ts";
import { developHandler } from "../development/develop-step.ts";
import { pinHandler } from "../development/pin-step.ts";
import { prepareHandler } from "../development/prepare-step.ts";
import { participationHandler } from "../discussion/check-step.ts";
import { discussionReactions } from "../discussion/reactions.ts";
import { responseHandler } from "../discussion/speak-step.ts";
import { type Folders, requireDatabaseIfUsed } from "../folders.ts";
import { integrationReactions } from "../integration/commands.ts";
import { integrateHandler } from "../integration/integrate-step.ts";
import { resolveHandler } from "../integration/resolve-step.ts";
import { revertHandler } from "../integration/revert-step.ts";
import { issueReactions } from "../issues/commands.ts";
import { openKeyFile } from "../key-file.ts";
import { mergeHandler, mergeReactions } from "../landing/merge-step.ts";
import { queueReactions } from "../landing/queue-reactions.ts";
import { queueHandler } from "../landing/queue-step.ts";
import { adoptEnvironmentModel } from "../models/environment-model.ts";
import { keyVariables } from "../models/keys.ts";
import { archiveReactions } from "../projects/archive.ts";
import { settleFolders } from "../projects/own-repositories.ts";
import { proposalReactions } from "../proposals/commands.ts";
import { pullReactions } from "../pulls/commands.ts";
import { recoveryReactions } from "../recovery/unsettled.ts";
import { authorityHandler } from "../requests/authority-step.ts";
import { planHandler } from "../requests/plan-step.ts";
import { planningReactions } from "../requests/planning.ts";
import { projectionReactions } from "../requests/projection.ts";
import { revertReactions } from "../requests/revert.ts";
import { reviewHandler } from "../review/review-step.ts";
import { searchReactions } from "../rooms/search.ts";
import { createLiveOutput } from "../runs/live-output.ts";
import type { Services } from "../runs/services.ts";
import { createStalls } from "../runs/stalls.ts";
import type { StepHandler } from "../runs/step-context.ts";
import { createTraffic } from "../runs/traffic.ts";
import { openStore } from "../store/store.ts";
import { dependencyReactions } from "../tasks/dependency-links.ts";
import { stageReactions } from "../tasks/stages.ts";
import { waitingReactions } from "../tasks/waiting.ts";
import { generalReactions } from "../timeline/general.ts";
import { openServerLog } from "./log.ts";
import { seedWorkspace } from "./settings.ts";

export const stepHandlers: readonly StepHandler[] = [
  planHandler,
  authorityHandler,
  participationHandler,
  responseHandler,
  prepareHandler,
  developHandler,
  pinHandler,
  summarizeHandler,
  checkHandler,
  reviewHandler,
  mergeHandler,
  integrateHandler,
  resolveHandler,
  revertHandler,
  queueHandler,
  cleanupHandler,
];

const reactions = [
  ...directingReactions,
  // Within one change they run in this order, so a task's state is settled before what derives from it.
  ...stageReactions,
  ...dependencyReactions,
  ...waitingReactions,
  ...discussionReactions,
  ...checkReactions,
  ...mergeReactions,
  ...pullReactions,
  ...issueReactions,
  ...generalReactions,
  ...integrationReactions,
  ...queueReactions,
  ...revertReactions,
  ...ruleReactions,
  ...scriptReactions,
  ...freezeReactions,
  ...compressionReactions,
  ...proposalReactions,
  ...archiveReactions,
  ...copyReactions,
  ...cleanupReactions,
  ...recoveryReactions,
  ...searchReactions,
  ...planningReactions,
  ...projectionReactions,
];

export interface WorkspaceOptions {
  folders: Folders;
  migrationsFolder: string;
  environment: NodeJS.ProcessEnv;
}

/** Takes a workspace's lease and puts its features together. */
export function openWorkspace({ folders, migrationsFolder, environment }: WorkspaceOptions): Services {
  requireDatabaseIfUsed(folders);
  const store = openStore({ path: folders.database, migrationsFolder, reactions });

  try {
    store.writer({ kind: "SERVER" }).commit((tx) => {
      seedWorkspace(tx);
      adoptEnvironmentModel(tx, environment);
    });
    settleFolders(store, folders);
  } catch (error) {
    store.close();
    throw error;
  }

  const hiddenVariables = () => keyVariables(store);

  return {
    store,
    folders,
    environment,
    keys: openKeyFile(folders.keys),
    traffic: createTraffic(store),
    runner: withSandbox(createLocalRunner({ hiddenVariables }), {
      dataFolder: folders.root,
      turnedOff: environment.WARDROOM_SANDBOX?.trim().toLowerCase() === "off",
      allowedHosts: () => allowedHosts(store),
    }),
    live: createLiveOutput(store),
    stalls: createStalls(),
    log: openServerLog(folders.serverLog),
  };
}
