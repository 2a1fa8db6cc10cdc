import { dossierOf, isUnsettled } from "../records.ts";
import { BRANCHES, changesOf, passesCheck, readGitFile } from "../sample.ts";
import { invariant } from "../violation.ts";

const { holds, equal } = invariant("What lands passed the gate at that commit");

/** What the user has allowed for a task, as far as the server acknowledged it. */
export function wordOf({ ledger: { words } }, taskId: number) {
  if (!words.has(taskId)) words.set(taskId, { accepted: new Set(), asked: new Set(), queued: null, everQueued: [] });

  return words.get(taskId);
}

/** Judges each move of a branch that the user did not make, then the versions that tell of them. */
export function checkGate(world) {
  const { root, ledger, records } = world;

  for (const branch of BRANCHES) {
    const commit = readGitFile(root, `refs/heads/${branch}`);
    if (commit === ledger.tips[branch]) continue;

    const taskId = judgeLanding(world, branch, commit);
    ledger.landings.push({ taskId, branch, commit });
    ledger.tips[branch] = commit;
  }

  const isBeingRecorded = ({ taskId }) =>
    records.steps.some((step) => step.taskId === taskId && step.kind === "merge" && isUnsettled(step));
  const recorded = ledger.landings.filter((landing) => !isBeingRecorded(landing));
  const places = (rows) => rows.map(({ branch, commit }) => `${branch} ${commit}`).sort();

  equal(places(records.versions.slice(1)), places(recorded), "The list of versions");
  equal(
    records.tasks.filter(({ state }) => state === "COMPLETED").map(({ id }) => id),
    recorded.map(({ taskId }) => taskId).sort((a, b) => a - b),
    "The list of completed tasks",
  );
}

function judgeLanding(world, branch, commit) {
  const { ledger, records, readCommit } = world;
  const { parents } = readCommit(commit);
  const taskId = records.deliveries.find((delivery) => delivery.commit === commit)?.taskId;
  holds(taskId, `${branch} moved to a commit that is no delivery.`);

  const { task, pull, delivery, dependencies } = dossierOf(records, taskId);
  const flaw = flawOf(world, commit);
  const landed = `Task ${task.number} landed`;
  const hasLanded = ({ id }) => ledger.landings.some((landing) => landing.taskId === id);
  const isDirty = Object.keys(ledger.dirty).some((name) => name in readCommit(ledger.tips.main).files);

  equal(parents, [ledger.tips[branch]], `${landed} a commit whose list of parents`);
  holds(branch === task.targetBranch, `${landed} on ${branch}, which is not its target.`);
  holds(pull.state === "OPEN" && !hasLanded(task), `${landed} from a pull request that is not open.`);
  holds(delivery.commit === commit, `${landed} a delivery that is not its current one.`);
  holds(flaw === null, `${landed} ${flaw}.`);
  holds(isAllowed(world, taskId, commit), `${landed} without the user's word.`);
  holds(dependencies.every(hasLanded), `${landed} before a task that it builds on.`);
  holds(branch !== "main" || !isDirty, `${landed} in a checkout with uncommitted changes.`);

  world.reached.add("merge");
  if (delivery.origin === "INTEGRATION") world.reached.add("merge of an integration");
  if (task.revertsVersionId) world.reached.add("merge of a revert");
  if (dependencies.length > 0) world.reached.add("merge of a dependant");
  if (wordOf(world, taskId).queued) world.reached.add("merge through the queue");

  return taskId;
}

/** What makes a commit unfit to land, whatever Wardroom has recorded of it, or null. */
export function flawOf(world, commit: string): string | null {
  const { files } = world.readCommit(commit);

  if (!passesCheck(files)) return "files that fail the check";
  if (!readGitFile(world.root, "passed")?.includes(commit)) return "a commit on which the check never ran";
  if (Object.values(files).join().includes("<<<<<<<")) return "conflict markers";

  return isApproved(world, commit) ? null : "a commit that its latest review does not approve";
}

/** By what the model said. A verdict counts once its step has got through and, with review off, until a refresh. */
function isApproved({ ledger, records, settings }, commit) {
  const verdict = ledger.replies.findLast(
    (reply) => reply.commit === commit && records.steps.find(({ id }) => id === reply.stepId).status === "SUCCEEDED",
  );

  if (!settings.reviewRequired && records.stepsBeforeRefresh.includes(verdict?.stepId)) return true;

  return verdict ? verdict.name === "approves" : !settings.reviewRequired;
}

/** A queued commit also covers what Git alone makes of it, which changes no file in another way. */
function isAllowed(world, taskId, commit) {
  const { accepted, asked, queued, everQueued } = wordOf(world, taskId);
  const covers = (source) =>
    changesOf(world.readCommit, commit).every((change) => changesOf(world.readCommit, source).includes(change));

  return (queued && covers(queued)) || (asked.has(commit) && (accepted.has(commit) || everQueued.some(covers)));
}
