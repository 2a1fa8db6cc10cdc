import { limits } from "../../../server/limits.ts";
import { TOKENS_PER_REPLY } from "../model.ts";
import { invariant } from "../violation.ts";

const slots = invariant("Slots hold");
const budgets = invariant("Budgets hold");

function mostAlike(rows, keyOf) {
  const keys = rows.map(keyOf);

  return Math.max(0, ...keys.map((key) => keys.filter((other) => other === key).length));
}

/** Counts the handlers that are really under way, whatever their rows say. */
export function checkSlots({ server, records, settings }) {
  const steps = server.turnstile.steps().map(({ step }) => step);
  const ofKinds = (...kinds) => steps.filter(({ kind }) => kinds.includes(kind));
  const developing = ofKinds("prepare", "develop", "pin", "resolve", "revert");
  const working = [...developing, ...ofKinds("check", "review", "integrate")];
  const turns = records.turns.filter(({ stepId }) => steps.some(({ id }) => id === stepId));
  const atMost = (count, limit, what) => slots.holds(count <= limit, `There are ${count} ${what}, not ${limit}.`);

  atMost(working.length, settings.maxRunningTasks, "tasks at work");
  atMost(developing.length, settings.maxMemberTasks, "tasks with the developer");
  atMost(ofKinds("review").length, settings.maxMemberTasks, "tasks with the reviewer");
  atMost(
    mostAlike(working, ({ taskId }) => taskId),
    1,
    "steps at work on one task",
  );
  atMost(ofKinds("merge").length, 1, "merges at once");
  atMost(turns.length, limits.maxRoomTurns, "turns in the room");
  atMost(
    mostAlike(turns, ({ memberId }) => memberId),
    1,
    "turns of one member",
  );

  slots.equal(
    records.steps.filter(({ status }) => ["RUNNING", "STOPPING", "UNKNOWN"].includes(status)).map(({ id }) => id),
    steps.map(({ id }) => id),
    "The list of steps that hold a slot",
  );
}

/** Counts what the model was really asked. */
export function checkBudgets(world) {
  const { ledger, records, settings, server } = world;
  const replies = ledger.replies.filter(({ taskId }) => taskId !== null);

  budgets.equal(records.taskTokens, replies.length * TOKENS_PER_REPLY, "The tasks' use of tokens");
  budgets.holds(records.tasks.length <= ledger.taskAllowance, "There is a task that the user did not ask for.");

  for (const { step } of server.turnstile.steps().filter(({ pause }) => pause.at === "model")) {
    const turn = records.turns.find(({ stepId }) => stepId === step.id);
    if (turn) charge(world, turn);
    if (step.taskId === null || settings.taskBudget === null) continue;

    const used = replies.filter(({ taskId }) => taskId === step.taskId).length;
    const allowed = settings.taskBudget + (ledger.budgetRenewals.get(step.taskId) ?? 0);
    budgets.holds(used < allowed, `Task ${step.taskId} calls the model after ${used} of its ${allowed} replies.`);
  }
}

function charge({ ledger: { charged }, reached }, turn) {
  const turns = charged.get(turn.topicId) ?? new Map();
  charged.set(turn.topicId, turns.set(turn.id, turn));

  const responses = [...turns.values()].filter(({ kind }) => kind === "RESPONSE");
  const most = mostAlike(responses, ({ memberId }) => memberId);

  budgets.holds(most <= limits.memberResponses, `A member responds ${most} times in one topic.`);
  budgets.holds(turns.size - responses.length <= limits.topicChecks, "A topic has too many participation checks.");
  if (most === limits.memberResponses) reached.add("spent topic budget");
}
