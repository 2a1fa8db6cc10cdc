import { dossiersOf, isFinished, isLiveIntegration, isOneOf, isUnsettled } from "../records.ts";
import { changesOf } from "../sample.ts";
import { invariant } from "../violation.ts";

const { holds, equal } = invariant("Projections equal a recount");

const isDropped = isOneOf("CANCELLED", "ABANDONED");
const isWorking = isOneOf("QUEUED", "RUNNING", "STOPPING");
const isMerged = isOneOf("COMPLETED");

export function checkProjections({ records, readCommit }) {
  const dossiers = dossiersOf(records);

  for (const dossier of dossiers) checkTask(records, dossier);
  for (const request of records.requests) {
    checkRequest(
      records,
      request,
      dossiers.filter(({ task }) => task.requestId === request.id),
    );
  }

  for (const roomId of new Set(records.requests.map((request) => request.roomId))) {
    const own = records.requests.filter((request) => request.roomId === roomId);
    const badge = records.roomAttention.find((row) => row.roomId === roomId);

    equal(badge?.attentionCount ?? 0, own.filter(({ needsUser }) => needsUser).length, "The room's attention count");
    equal(badge?.runningCount ?? 0, own.filter(({ running }) => running).length, "The room's running count");
  }

  for (const { id, commit, fileCount } of records.deliveries) {
    equal(fileCount, changesOf(readCommit, commit).length, `The file count of delivery ${id}`);
  }
}

/** A task's state says what its steps and gates do. */
function checkTask(records, { task, pull, integration, entry, steps }) {
  const name = `Task ${task.number}`;
  const work = steps.filter(({ kind }) => kind !== "merge" && kind !== "cleanup");
  // The gate of a step that is stopping is withdrawn when that ends, and its task has moved on already.
  const asking = work.filter(({ status }) => status !== "STOPPING").map(({ id }) => id);
  const isAsking = records.gates.some(({ stepId, status }) => asking.includes(stepId) && status === "PENDING");
  const isMerging = steps.some(({ kind }) => kind === "merge");

  for (const gate of records.gates.filter(({ taskId, status }) => taskId === task.id && status === "PENDING")) {
    const isHeard = work.some(({ id }) => id === gate.stepId);
    holds(isHeard, `${name} has a gate whose step has ended.`);
  }

  equal(isOneOf("NEEDS_APPROVAL", "NEEDS_ANSWER")(task), isAsking, `Whether ${name} is at a gate`);
  equal(isWorking(task) || isAsking, work.length > 0, `Whether ${name}, which is ${task.state}, is at work`);
  equal(task.state === "RUNNING", work.some(isOneOf("RUNNING")) && !isAsking, `Whether ${name} is running`);
  equal(["QUEUED", "MERGING"].includes(task.landing), isMerging, `Whether ${name} is being merged`);
  equal([task.landing === "LANDED", pull?.state === "MERGED"], [isMerged(task), isMerged(task)], `${name}'s landing`);

  holds(pull?.state !== "CLOSED" || isDropped(task), `${name} is ${task.state} with a closed pull request.`);
  holds(!isOneOf("FAILED", "NEEDS_INPUT")(task) || task.reason, `${name} has stopped, and does not say why.`);
  holds(!isFinished(task) || !(entry || (integration && isLiveIntegration(integration))), `${name} is still landing.`);
  holds(integration?.state !== "CANCELLING" || work.length > 0, `${name}'s integration is cancelling nothing.`);
}

function needsUser({ task, entry, dependencies }) {
  if (task.state === "WAITING_FOR_DEPENDENCY") return dependencies.some(isDropped);
  if (task.state === "AWAITING_ACCEPTANCE") return entry?.state !== "QUEUED" || dependencies.some(isDropped);

  return !isWorking(task) && !isDropped(task) && !isMerged(task);
}

function checkRequest(records, request, dossiers) {
  const tasks = dossiers.map(({ task }) => task);
  const needs = JSON.parse(request.needs);
  const topic = records.topics.find(({ questionId }) => questionId === request.messageId);
  const turns = records.turns.filter(({ topicId }) => topicId === topic?.id);
  const isTalking = turns.some(({ stepId }) => isUnsettled(records.steps.find(({ id }) => id === stepId)));
  const isQueued = (dossier) => dossier.task.state === "AWAITING_ACCEPTANCE" && !needsUser(dossier);
  const hasEnded = tasks.length > 0 && tasks.every((task) => isMerged(task) || isDropped(task));

  const recount = {
    taskCount: tasks.length,
    mergedCount: tasks.filter(isMerged).length,
    needyTasks: dossiers.filter(needsUser).map(({ task }) => task.id),
    needsUser:
      dossiers.some(needsUser) || topic?.state === "PAUSED" || isOneOf("NEEDS_CLARIFICATION", "FAILED")(request),
    running:
      tasks.some(isWorking) ||
      dossiers.some(isQueued) ||
      request.state === "PLANNING" ||
      (isTalking && topic.state === "ACTIVE"),
    end: hasEnded ? endOf(tasks) : null,
  };
  const projection = {
    taskCount: request.taskCount,
    mergedCount: request.mergedCount,
    needyTasks: needs.map(({ taskId }) => taskId).filter(Boolean),
    needsUser: Boolean(request.needsUser),
    running: Boolean(request.running),
    end: ["COMPLETED", "PARTLY_DONE", "CANCELLED"].includes(request.outcome) ? request.outcome : null,
  };

  equal(projection, recount, `Request ${request.id}`);
}

function endOf(tasks) {
  if (tasks.every(isMerged)) return "COMPLETED";

  return tasks.some(isMerged) ? "PARTLY_DONE" : "CANCELLED";
}
