import { encodeId } from "../../server/global-id.ts";
import { actions } from "./actions.ts";
import { checkRepository } from "./invariants/work.ts";
import { probeGate } from "./probing.ts";
import { dossierOf, dossiersOf, isFinished, isOneOf, isUnsettled } from "./records.ts";
import { act, takeTurn } from "./stepping.ts";
import { invariant } from "./violation.ts";

const { holds, equal } = invariant("When faults stop, everything settles");

const MAX_TURNS = 1000;
const MAX_REMEDIES = 8;

const PLAINLY = { manner: "plain", variant: 0 };
const hasLanded = isOneOf("COMPLETED");

/**
 * From here on the model does good work and the user does what is asked. All work must come to rest. A user who
 * persists, or has no merge yet, must be able to land the oldest open task from wherever the history left it. The
 * rest can be given up.
 */
export async function settle(world) {
  world.trace.push("The faults stop.");
  await perform(world, "discardUnsaved");
  if (world.records.queueEntries.some(isOneOf("PAUSED"))) await perform(world, "resumeMergeQueue");

  const open = dossiersOf(world.records).filter(({ task }) => !isFinished(task));
  const chosen = open.find(({ dependencies }) => dependencies.every(hasLanded));
  if (chosen && (world.settings.persistent || world.ledger.landings.length === 0)) await land(world, chosen.task.id);

  for (const { id } of world.records.tasks.toReversed()) {
    const dossier = dossierOf(world.records, id);
    if (!isFinished(dossier.task)) await perform(world, "abandonTask", dossier);
  }
  for (const topic of world.records.topics.filter(isOneOf("PAUSED"))) await perform(world, "stopTopic", topic);
  for (const request of world.records.requests.filter(isOneOf("NEEDS_CLARIFICATION", "FAILED"))) {
    await perform(world, "stopRequest", request);
  }

  holds(world.records.tasks.every(isFinished), `A task cannot be given up: ${world.refusal}`);

  for (const dossier of dossiersOf(world.records).filter((one) => wasEdited(world, one))) {
    await perform(world, "cleanUp", dossier);
  }

  equal(
    (await world.api.query("{ workspace { attentionCount runningCount } }")).workspace,
    { attentionCount: 0, runningCount: 0 },
    "The workspace's badge",
  );
  checkRepository(world);
}

/** These are the worktrees in which a cleanup has something to lose. */
function wasEdited({ ledger }, { task, integration }) {
  return ledger.handEdits.some(({ path }) => path === task.worktreePath || path === integration?.worktreePath);
}

async function perform(world, name, subject = {}) {
  await act(world, [name, actions[name]], subject, PLAINLY);
  await probeGate(world);

  for (let turns = 0; turns < MAX_TURNS; turns += 1) {
    if (await takeTurn(world, { step: 0, reply: null })) continue;

    const gate = world.records.gates.find(isOneOf("PENDING"));
    if (!gate) break;

    await act(world, ["answerGate", actions.answerGate], gate, PLAINLY);
  }

  equal(world.records.steps.filter(isUnsettled), [], "The list of unsettled steps");

  for (const { task, entry, dependencies } of dossiersOf(world.records)) {
    const isWaiting = entry?.state === "QUEUED" || task.state === "WAITING_FOR_DEPENDENCY";
    holds(!isWaiting || !dependencies.every(hasLanded), `Task ${task.number} waits for nothing.`);
  }
}

async function land(world, taskId) {
  for (let remedies = 0; ; remedies += 1) {
    const dossier = dossierOf(world.records, taskId);
    const { number, state, reason, reasonCode } = dossier.task;
    if (state === "COMPLETED" || reasonCode === "ALREADY_APPLIED") return;

    holds(remedies < MAX_REMEDIES, `Task ${number} cannot land. It is ${state}: ${reason} ${world.refusal}`);
    await perform(world, await remedyFor(world, dossier), dossier);
  }
}

/** What the task's card tells its user to do. */
async function remedyFor(world, { task: { state, reasonCode }, pull }) {
  if (pull?.state === "CLOSED") return "reopenPullRequest";
  if (state === "AWAITING_ACCEPTANCE")
    return (await isCandidateEdited(world, pull)) ? "freezeIntegration" : "mergeWhenReady";
  if (reasonCode === "CONFLICT") return "resolveIntegration";

  return ["CHECK_FAILED", "CHECK_VOID", "REVIEW_REJECTED"].includes(reasonCode) ? "requestChanges" : "retryTask";
}

async function isCandidateEdited({ api }, pull) {
  const gate = "query ($id: ID!) { pullRequest(id: $id) { mergeBlockers { kind } } }";
  const { pullRequest } = await api.query(gate, { id: encodeId("PullRequest", pull.id) });

  return pullRequest.mergeBlockers.some(({ kind }) => kind === "CANDIDATE_CHANGED");
}
