import { encodeId } from "../../server/global-id.ts";
import { openRepository } from "../support/repository.ts";
import { pick } from "./history.ts";
import { wordOf } from "./invariants/gate.ts";
import { dossiersOf, isFinished, isLiveIntegration, isOneOf } from "./records.ts";
import { revised, send } from "./requests.ts";

const isAtWork = isOneOf("WAITING_FOR_DEPENDENCY", "QUEUED", "RUNNING", "NEEDS_APPROVAL", "NEEDS_ANSWER");
const isAtRest = isOneOf("NEEDS_INPUT", "AWAITING_ACCEPTANCE", "FAILED", "CANCELLED");
const isReady = ({ task }) => task.state === "AWAITING_ACCEPTANCE";
const isIdlePull = ({ task, pull }) => pull.state === "OPEN" && isAtRest(task);
const isBehind = ({ task, delivery }, { ledger }) => delivery.baseCommit !== ledger.tips[task.targetBranch];
const isConflicted = ({ task, integration }) => integration.state === "CONFLICTED" && isAtRest(task);

/**
 * An action on a task that has the `part` that it needs. `fits` guesses when a user would try it, and a blind move
 * tries it regardless. Whether it is really open is for the server to say.
 */
function onTask(weight, part, fits, act) {
  return {
    weight,
    act,
    subjects: (world) => dossiersOf(world.records).filter((dossier) => dossier[part]),
    fits,
    describe: ({ task }) => `task ${task.number}`,
  };
}

const NODE_TYPES = { task: "Task", pull: "PullRequest", integration: "Integration", entry: "QueueEntry" };

/** An action that is one mutation. `taken` notes what it means for the user's word. */
function mutation(weight, name, part, fits, { fields = () => ({}), taken = () => {} } = {}) {
  async function act(world, dossier, move = {}) {
    const input = { ...revised(NODE_TYPES[part], dossier[part]), ...fields(world, dossier, move) };
    const isTaken = await send(world, name, input, move);
    if (isTaken) taken(wordOf(world, dossier.task.id), input);

    return isTaken;
  }

  return { [name]: onTask(weight, part, fits, act) };
}

/** The current delivery or, from a page that was not reloaded, any of the task's. */
function shownDelivery({ records }, { task, delivery }, { manner, variant }) {
  const own = records.deliveries.filter(({ taskId }) => taskId === task.id);

  return manner === "blind" ? pick(own, variant) : delivery;
}

/** The variant of a merge that does not bring the user's acceptance along. */
export const WITHOUT_ACCEPTING = 1;

function mergeFields(world, dossier, move) {
  const { commit } = shownDelivery(world, dossier, move);
  const expectedTargetCommit = world.ledger.tips[dossier.task.targetBranch];

  return { commit, expectedTargetCommit, accept: move.variant % 5 !== WITHOUT_ACCEPTING };
}

const commitField = (...args) => ({ commit: shownDelivery(...args).commit });
const withdrawAcceptance = (word) => word.accepted.clear();
const leaveQueue = (word) => Object.assign(word, { queued: null });

function editByHand(world, path, name) {
  const content = `${world.fresh("by-hand")}\n`;
  openRepository(path).write({ [name]: content });

  return { path, name, content };
}

async function editWorktree(world, { task }, move) {
  world.ledger.handEdits.push(editByHand(world, task.worktreePath, `${world.fresh("hand")}.txt`));
  if (move.variant % 2 === 0) await send(world, "deliverEdits", revised("Task", task), move);
}

/** Resolves the conflicts, or adds to a candidate, and mostly goes on to freeze that. */
async function editIntegration(world, { integration }, move) {
  const { worktreePath: path } = integration;
  if (move.variant % 4 !== 1) editByHand(world, path, "shared.txt");

  world.ledger.handEdits.push(editByHand(world, path, `${world.fresh("hand")}.txt`));
  if (move.variant % 4 !== 2) await send(world, "freezeIntegration", revised("Integration", integration), move);
}

async function cleanUp(world, { task }, move) {
  const taskId = encodeId("Task", task.id);
  const preview = "query ($taskId: ID) { cleanupPreview(taskId: $taskId) { token } }";
  const { token } = (await world.api.query(preview, { taskId })).cleanupPreview;

  if (token) await send(world, "cleanUp", { taskId, token }, { ...move, selection: "" });
  else world.reached.add("blocked cleanup");
}

export const taskActions = {
  ...mutation(8, "cancelTask", "task", ({ task }) => isAtWork(task)),
  ...mutation(14, "retryTask", "task", ({ task }) => isOneOf("FAILED", "CANCELLED")(task)),
  ...mutation(4, "amendTask", "task", ({ task }) => !isFinished(task), {
    fields: (world) => ({ amendment: world.fresh("amendment") }),
    taken: withdrawAcceptance,
  }),
  ...mutation(4, "steerTask", "task", ({ task }) => isAtWork(task) && task.stage === "DEVELOP", {
    fields: (world) => ({ body: world.fresh("steering") }),
  }),
  ...mutation(2, "abandonTask", "task", ({ task }) => isAtRest(task)),
  ...mutation(1, "useCurrentSettings", "task", ({ task }) => isAtRest(task)),
  ...mutation(2, "dropDependency", "task", ({ task, dependencies }) => dependencies[0] && !isFinished(task), {
    fields: (_world, { task, dependencies }) => ({ dependencyId: encodeId("Task", (dependencies[0] ?? task).id) }),
  }),
  ...mutation(4, "requestChanges", "pull", isIdlePull, { taken: withdrawAcceptance }),
  ...mutation(2, "requestReview", "pull", isIdlePull, { taken: withdrawAcceptance }),
  ...mutation(1, "rerunChecks", "pull", isIdlePull),
  ...mutation(3, "acceptDelivery", "pull", isReady, {
    fields: commitField,
    taken: (word, { commit }) => word.accepted.add(commit),
  }),
  // Users also try to merge what has not passed, and only the gate stands in their way.
  ...mutation(20, "mergePullRequest", "pull", isIdlePull, {
    fields: mergeFields,
    taken(word, { commit, accept }) {
      word.asked.add(commit);
      if (accept) word.accepted.add(commit);
    },
  }),
  ...mutation(
    20,
    "mergeWhenReady",
    "pull",
    (dossier) => !dossier.entry && (isReady(dossier) || dossier.task.state === "RUNNING"),
    {
      fields: commitField,
      taken(word, { commit }) {
        word.queued = commit;
        word.everQueued.push(commit);
      },
    },
  ),
  ...mutation(4, "leaveMergeQueue", "entry", () => true, { taken: leaveQueue }),
  ...mutation(2, "closePullRequest", "pull", isIdlePull, { taken: leaveQueue }),
  ...mutation(14, "reopenPullRequest", "pull", ({ task, pull }) => pull.state === "CLOSED" && !isFinished(task)),
  ...mutation(20, "integratePullRequest", "pull", (dossier, world) => isIdlePull(dossier) && isBehind(dossier, world)),
  ...mutation(20, "resolveIntegration", "integration", isConflicted),
  ...mutation(6, "cancelIntegration", "integration", ({ integration }) => isLiveIntegration(integration), {
    taken: leaveQueue,
  }),
  // A history freezes as part of an edit, so only settling asks for this.
  ...mutation(0, "freezeIntegration", "integration", () => true),
  cleanUp: onTask(6, "task", ({ task }) => isFinished(task) && task.worktreePath, cleanUp),
  editWorktree: {
    ...onTask(5, "task", ({ task }) => isAtRest(task) || isFinished(task), editWorktree),
    subjects: ({ records }) => dossiersOf(records).filter(({ task, steps }) => task.worktreePath && !steps[0]),
  },
  editIntegration: {
    ...onTask(12, "integration", ({ integration }) => isLiveIntegration(integration), editIntegration),
    subjects: ({ records }) =>
      dossiersOf(records).filter(({ integration, steps }) => integration?.worktreePath && !steps[0]),
  },
};
