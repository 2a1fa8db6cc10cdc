import { rmSync } from "node:fs";
import { join } from "node:path";
import { encodeId } from "../../server/global-id.ts";
import { pick } from "./history.ts";
import { dossiersOf, isFinished, isOneOf } from "./records.ts";
import { resend, resendMerges, revised, send } from "./requests.ts";
import { BRANCHES } from "./sample.ts";
import { inspect } from "./stepping.ts";
import { taskActions } from "./task-actions.ts";

const MAX_OPEN_TASKS = 3;

const openTasks = ({ records }) => records.tasks.filter((task) => !isFinished(task));
const hasRoom = (world) => openTasks(world).length < MAX_OPEN_TASKS;

/** An action that has no subject, and can be taken whenever `applies`. */
function whenever(weight, applies, act) {
  return { weight, subjects: (world) => (applies(world) ? [{}] : []), act: (world, _none, move) => act(world, move) };
}

function onRows(weight, table, fits, act) {
  return { weight, subjects: ({ records }) => records[table], fits, act, describe: ({ id }) => `${id}` };
}

const revising = (name, type) => (world, row, move) => send(world, name, revised(type, row), move);

async function startWork(world, name, input, move) {
  if (await send(world, name, input, move)) world.ledger.taskAllowance += 1;
}

function startTask(world, move, fields) {
  return startWork(world, "startTask", { projectId: world.projectId, goal: world.fresh("goal"), ...fields }, move);
}

/** An action that starts a task from the work of another. */
function buildingOn(weight, part, fieldsOf) {
  return {
    weight,
    subjects: (world) => (hasRoom(world) ? dossiersOf(world.records).filter((dossier) => dossier[part]) : []),
    fits: ({ task }) => !isFinished(task),
    describe: ({ task }) => `task ${task.number}`,
    act: (world, dossier, move) =>
      startTask(world, move, { targetBranch: dossier.task.targetBranch, ...fieldsOf(dossier, world, move) }),
  };
}

function dependencyFields({ task }, world, { variant }) {
  const peers = world.records.tasks.filter(({ targetBranch }) => targetBranch === task.targetBranch);

  return { dependsOn: [task, pick(peers, variant)].map(({ id }) => encodeId("Task", id)) };
}

function say(world, intent, move) {
  return send(world, "sendMessage", { roomId: world.roomId, body: `Please do ${world.fresh("thing")}`, intent }, move);
}

async function answerGate(world, gate, move) {
  const approve = move.variant % 4 !== 1;
  const isTaken = await send(world, "answerGate", { ...revised("Gate", gate), approve }, move);

  if (isTaken && approve && gate.kind === "BUDGET") {
    const { budgetRenewals, replies } = world.ledger;
    budgetRenewals.set(gate.taskId, replies.filter(({ taskId }) => taskId === gate.taskId).length);
  }
}

async function continueTopic(world, topic, move) {
  if (await send(world, "continueTopic", revised("Topic", topic), move)) world.ledger.charged.delete(topic.id);
}

function commitOutside({ repository, ledger, fresh, reached }, { variant }) {
  const name = pick(["shared.txt", "mine.txt"], variant);
  repository.write({ [name]: `${fresh("outside")}\n` });
  repository.git("commit", "--quiet", "--message", "Work outside", "--", name);

  reached.add("outside commit");
  delete ledger.dirty[name];
  ledger.tips.main = repository.read(".git/refs/heads/main").trim();
}

/** A tracked file, one that a task is likely to add, or one that is in nobody's way. */
function leaveUnsaved({ repository, ledger, fresh, reached }, { variant }) {
  const files = { [pick(["shared.txt", "task-1.txt", "task-2.txt", "notes.txt"], variant)]: `${fresh("unsaved")}\n` };

  repository.write(files);
  Object.assign(ledger.dirty, files);
  reached.add("unsaved file");
}

function discardUnsaved({ root, repository, ledger, readCommit }) {
  const { files } = readCommit(ledger.tips.main);

  for (const name of Object.keys(ledger.dirty)) {
    if (name in files) repository.write({ [name]: files[name] });
    else rmSync(join(root, name));
  }
  ledger.dirty = {};
}

async function restart(world, how) {
  const { turnstile, readLog } = world.server;
  const isMidMerge = turnstile.steps().some(({ step, pause }) => step.kind === "merge" && pause.at === "end");
  if (isMidMerge && how === "crash") world.reached.add("crash between a merge and its record");

  if (how === "crash") {
    await world.server.crash();
    // A server that can no longer write says so, and a killed one would have said nothing.
    world.ledger.excusedLogChars = readLog().length;
  } else {
    await world.server.stop(() => inspect(world));
  }

  await world.start();
  resendMerges(world);
  world.reached.add(how);
}

const isBusy = ({ server }) => server.turnstile.steps().length > 0;
const isMerging = ({ server }) => server.turnstile.steps().some(({ step }) => step.kind === "merge");

/** All that a history can do. Of the actions that have a subject now, one is drawn by weight. */
export const actions = {
  startTask: {
    ...whenever(0, hasRoom, (world, move) =>
      startTask(world, move, { targetBranch: BRANCHES[move.variant % 8 === 1 ? 1 : 0] }),
    ),
    weight: (world) => (openTasks(world).length === 0 ? 30 : 4),
  },
  startDependant: buildingOn(3, "task", dependencyFields),
  startRevision: buildingOn(1, "pull", ({ pull }) => ({ revises: encodeId("PullRequest", pull.id) })),
  revertVersion: onRows(
    5,
    "versions",
    ({ pullRequestId }, world) => pullRequestId && hasRoom(world),
    (world, { id }, move) => startWork(world, "revertVersion", { id: encodeId("Version", id) }, move),
  ),
  ...taskActions,
  answerGate: onRows(30, "gates", isOneOf("PENDING"), answerGate),
  resumeMergeQueue: whenever(
    10,
    ({ records }) => records.queueEntries.some(isOneOf("PAUSED")),
    (world, move) => send(world, "resumeMergeQueue", { projectId: world.projectId }, move),
  ),

  discuss: whenever(
    2,
    ({ records }) => records.topics.filter(({ questionId }) => questionId).length < 2,
    (world, move) => say(world, "DISCUSS", move),
  ),
  askPlanner: whenever(1, hasRoom, (world, move) => say(world, "AUTO", move)),
  stopTopic: onRows(4, "topics", isOneOf("ACTIVE", "PAUSED"), revising("stopTopic", "Topic")),
  continueTopic: onRows(4, "topics", isOneOf("STOPPED", "PAUSED"), continueTopic),
  stopRequest: onRows(2, "requests", isOneOf("PLANNING", "NEEDS_CLARIFICATION"), revising("stopRequest", "Request")),
  retryRequest: onRows(4, "requests", isOneOf("FAILED", "STOPPED"), revising("retryRequest", "Request")),

  commitOutside: whenever(7, (world) => openTasks(world).length > 0, commitOutside),
  leaveUnsaved: whenever(3, (world) => openTasks(world).length > 0, leaveUnsaved),
  discardUnsaved: whenever(8, ({ ledger }) => Object.keys(ledger.dirty).length > 0, discardUnsaved),
  resend: whenever(
    2,
    ({ ledger }) => ledger.acknowledged.length > 0,
    (world, { variant }) => resend(world, pick(world.ledger.acknowledged, variant)),
  ),
  restart: whenever(6, isBusy, (world) => restart(world, "restart")),
  crash: {
    ...whenever(0, isBusy, (world) => restart(world, "crash")),
    weight: (world) => (isMerging(world) ? 40 : 8),
  },
  wait: whenever(8, isBusy, () => {}),
};
