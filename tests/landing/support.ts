import { expect } from "vitest";
import { nodes } from "../support/client.ts";
import { inTurn, write } from "../support/replies.ts";

const LANDING = `query ($id: ID!) {
  task(id: $id) {
    state reason reasonCode worktreePath baseCommit
    pullRequest {
      id number state
      mergeBlockers { kind message }
      delivery { number origin commit baseCommit verification review { verdict } }
      deliveries { edges { node { origin withdrawn } } }
      integration { id number state worktreePath resolvedBy conflicts { edges { node { path kind } } } }
      queueEntry { id state reason }
      version { id number noteProblem receipt { mergedBy developer models { name calls inputTokens outputTokens } } }
    }
  }
}`;

/** A task with all that its landing shows. */
export async function landingOf(workspace, task) {
  const { pullRequest: pull, ...rest } = (await workspace.query(LANDING, { id: task.id })).task;

  return {
    ...pull,
    task: rest,
    blockers: pull.mergeBlockers.map(({ kind }) => kind),
    deliveries: nodes(pull.deliveries),
    conflicts: pull.integration && nodes(pull.integration.conflicts),
  };
}

/** A developer that does what a goal such as `Write a.txt: one` says. */
export function writesAsTold(request) {
  const [, path, content] = /<task>\s*Write (\S+): (\w+)/.exec(request.prompt);

  return inTurn(write(path, `${content}\n`))(request);
}

export async function mergeWhenReady(workspace, task, input = {}) {
  const { pullRequest, delivery } = await task.view();

  return workspace.attempt("mergeWhenReady", { id: pullRequest.id, commit: delivery.commit, ...input });
}

export async function untilEntry(workspace, task, state) {
  const query = "query ($id: ID!) { task(id: $id) { pullRequest { queueEntry { state } } } }";
  const current = async () => (await workspace.query(query, { id: task.id })).task.pullRequest.queueEntry?.state;
  await expect.poll(current).toBe(state);

  return landingOf(workspace, task);
}

export async function integrate(workspace, task) {
  await workspace.mutate("integratePullRequest", { id: (await task.view()).pullRequest.id });
  await task.settled();

  return landingOf(workspace, task);
}

export async function cleanupBlockersOf(workspace, { id }) {
  const query = "query ($id: ID) { cleanupPreview(taskId: $id) { items { blockers { kind } } } }";

  return (await workspace.query(query, { id })).cleanupPreview.items[0].blockers.map(({ kind }) => kind);
}

/** Everything for which the Inbox asks the user. */
export async function needsOf(workspace) {
  const { requests } = await workspace.query("{ requests { edges { node { needs { kind message } } } } }");

  return nodes(requests).flatMap(({ needs }) => needs);
}
