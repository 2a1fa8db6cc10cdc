import { messageOfCommit } from "../../git-engine/apply.ts";
import { changedFiles } from "../../git-engine/diff.ts";
import { isSetAside } from "../../git-engine/labels.ts";
import { newMarkers } from "../../git-engine/markers.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { snapshotWorktree } from "../../git-engine/pin.ts";
import { verifyRepository } from "../../git-engine/repository.ts";
import { entryInTree, resolveObject } from "../../git-engine/trees.ts";
import { InvalidStateError } from "../errors.ts";
import { copiesIn } from "../projects/copied-files.ts";
import { type Pinned, pinDelivery, recordDelivery } from "../pulls/deliver.ts";
import { factsOf } from "../pulls/facts.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Integration, Integrations, type Resolver } from "../tables/integrations.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries } from "../tables/pulls.ts";
import { Tasks } from "../tables/tasks.ts";
import { moveTask } from "../tasks/states.ts";
import { requireOpen } from "../transitions.ts";
import { integrationRefusals } from "./actions.ts";
import { moveIntegration } from "./states.ts";

/** Makes a candidate of what the user left in the integration's worktree. */
export function freezeIntegration(store: Store, writer: Writer, input: RevisedInput): Promise<Integration> {
  let seen: RevisedInput = input;

  return writer.commitAfter(
    () => {
      const integration = requireFreezable(store, input);
      seen = { id: integration.id, expectedRevision: integration.revision };

      return pinResolution(store, integration);
    },
    (pinned) => (tx) => {
      const { id, taskId } = requireFreezable(tx, seen);
      moveTask(tx, taskId, "rework");

      return recordCandidate(tx, id, pinned, "USER");
    },
  );
}

/** Commits the worktree's files on the target, unless they hold conflict markers or nothing new. */
export async function pinResolution(store: Store, integration: Integration): Promise<Pinned> {
  const { worktreePath: path, draftCommit, targetCommit, candidateId, conflicts } = integration;
  if (!path || !draftCommit || !targetCommit) throw new Error(`Integration ${integration.id} was never prepared.`);

  const project = Projects.get(store, integration.projectId);
  const root = project.path;
  await verifyRepository(project);

  const task = Tasks.get(store, integration.taskId);
  const source = Deliveries.get(store, integration.deliveryId);
  const { tree } = await snapshotWorktree({ root, path, baseCommit: draftCommit, leftovers: copiesIn(task) });

  if (candidateId !== null && tree === Deliveries.get(store, candidateId).tree)
    throw new InvalidStateError(`Nothing has changed in ${path} since the candidate was frozen.`);
  if (tree === (await resolveObject(root, targetCommit, "tree")))
    throw new InvalidStateError(`The resolution leaves nothing of this change. Keep some, or close the pull request.`);

  for (const conflict of conflicts.filter(({ path }) => isSetAside(path))) {
    if (await entryInTree(root, tree, conflict.path)) {
      throw new InvalidStateError(
        `Git set a file aside as ${conflict.path}, because something else has its name. Rename or delete it, then freeze again.`,
      );
    }
  }

  // Every other file is as Git merged it cleanly.
  const paths = [...conflicts, ...(await changedFiles(root, draftCommit, tree))].map((file) => file.path);
  const markers = await newMarkers({
    ...{ root, tree, paths: [...new Set(paths)] },
    base: source.baseCommit,
    sides: [targetCommit, source.commit],
  });

  if (markers.length > 0) {
    const places = namePaths(markers.map((marker) => `${marker.path}:${marker.line}`));
    throw new InvalidStateError(`Conflict markers remain at ${places}. Remove them and save, then freeze again.`);
  }

  const message = await messageOfCommit(root, source.commit);
  return pinDelivery(store, task, { tree, baseCommit: targetCommit, message });
}

/** From here on the candidate is the commit that would land, and needs checks, review and acceptance of its own. */
export function recordCandidate(tx: Transaction, id: number, pinned: Pinned, resolvedBy: Resolver | null): Integration {
  const { taskId, deliveryId } = Integrations.get(tx, id);
  const { summary } = Deliveries.get(tx, deliveryId);
  const candidate = recordDelivery(tx, Tasks.get(tx, taskId), { ...pinned, origin: "INTEGRATION", summary });

  return moveIntegration(tx, id, "freeze", { candidateId: candidate.id, resolvedBy });
}

function requireFreezable(reader: Reader, input: RevisedInput): Integration {
  const integration = Integrations.getRevised(reader, input);
  requireOpen(integrationRefusals(integration, factsOf(reader, integration.pullRequestId)).freeze);

  return integration;
}
