import { encodeId } from "../../server/global-id.ts";
import { invariant } from "./violation.ts";

const { holds, equal } = invariant("Requests take effect once, or not at all");

const NODE = "... on Node { id }";

const isRefusal = ({ __typename }) => __typename.endsWith("Error");
const post = ({ api }, { name, input, selection = NODE }) => api.attempt(name, input, selection);

/** The input that names a row, at the revision that it has now. */
export function revised(type: string, { id, revision }) {
  return { id: encodeId(type, id), expectedRevision: revision };
}

/** Sends a mutation as the user, and says whether it was taken. */
export async function send(world, name: string, fields, { manner = "plain", selection = NODE } = {}) {
  const isStale = manner === "stale" && fields.expectedRevision !== undefined;
  const staleness = isStale && { expectedRevision: fields.expectedRevision - 1 };
  const request = { name, selection, input: { ...fields, ...staleness, idempotencyKey: world.fresh("key") } };
  const { lastEvent } = world.records;

  const result = await answerOrMergeIntent(world, request);
  await world.observe();

  if (result && isRefusal(result)) {
    world.trace.push(`  ${name} is refused: ${result.__typename}`);
    world.refusal = result.message;
    if (isStale) world.reached.add("stale revision");
    equal(world.records.lastEvent, lastEvent, `After ${name} was refused, the last event`);

    return false;
  }

  holds(!isStale, `${name} was taken with a stale revision.`);
  world.reached.add(name);
  if (!result) return true;

  world.ledger.acknowledged.push({ request, result });
  if (manner === "twice") await resend(world, { request, result });

  return true;
}

/** A merge is answered only when its step has ended, and that is for the history to decide. */
async function answerOrMergeIntent(world, request) {
  const answer = post(world, request);
  if (request.name !== "mergePullRequest") return answer;

  let unsubscribe = () => {};
  const intended = new Promise((resolve) => {
    unsubscribe = world.server.store.onCommit((kinds) => kinds.has("pullRequest.mergeRequested") && resolve(null));
  });
  const result = await Promise.race([answer, intended]).finally(unsubscribe);

  if (result === null) {
    await world.observe();
    const step = world.records.steps.findLast(({ kind }) => kind === "merge");
    world.ledger.merging.push({ request, answer, stepId: step.id });
  }

  return result;
}

/** Repeats a request that was taken, under its key. */
export async function resend(world, { request, result }) {
  const { lastEvent } = world.records;

  equal(await post(world, request), result, `The answer to a repeated ${request.name}`);
  await world.observe();
  equal(world.records.lastEvent, lastEvent, `After a repeated ${request.name}, the last event`);
  world.reached.add("duplicate request");
}

/** Asks again for the merges whose answers a restart cut off, as a client would. */
export function resendMerges(world) {
  for (const merge of world.ledger.merging) {
    merge.answer = post(world, merge.request);
    // The next restart may cut this one off too.
    merge.answer.catch(() => {});
  }
}

/** Takes in the answers to merges that have ended. Each must tell the truth. */
export async function collectMerges({ ledger, records }) {
  const hasEnded = ({ stepId }) =>
    ["SUCCEEDED", "FAILED", "CANCELLED"].includes(records.steps.find(({ id }) => id === stepId).status);

  for (const { request, answer } of ledger.merging.filter(hasEnded)) {
    const result = await answer;
    const hasLanded = ledger.landings.some(({ commit }) => commit === request.input.commit);

    equal(hasLanded, !isRefusal(result), `After a merge answered with ${result.__typename}, whether it landed`);
    if (hasLanded) ledger.acknowledged.push({ request, result });
  }

  ledger.merging = ledger.merging.filter((merge) => !hasEnded(merge));
}
