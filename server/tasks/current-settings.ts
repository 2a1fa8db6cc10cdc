import { isDeepStrictEqual } from "node:util";
import { membersInRole } from "../rooms/queries.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import { Projects } from "../tables/projects.ts";
import { Deliveries, PullRequests, standingDeliveries } from "../tables/pulls.ts";
import { Rooms } from "../tables/rooms.ts";
import type { Task, TaskConfiguration } from "../tables/tasks.ts";
import { recordChange } from "./changes.ts";
import { lastStep, repetitionOf, taskFor } from "./commands.ts";
import { freezeConfiguration } from "./create.ts";
import { startWhenReady } from "./dependency-links.ts";
import { checkStage, enqueueNext, enqueueStage, type NextStage, nextStage, prepareStage } from "./stages.ts";
import { moveTask } from "./states.ts";

export interface UseCurrentSettingsInput extends RevisedInput {
  /** Replaces the checks that were given for this task alone. */
  checkCommands?: string[] | null;
}

/** Freezes a stopped task's configuration again, and carries on under it. Earlier evidence does not carry over. */
export function useCurrentSettings(tx: Transaction, input: UseCurrentSettingsInput): Task {
  const stopped = taskFor(tx, input, "useCurrentSettings");
  const before = stopped.configuration;
  const configuration = currentConfiguration(tx, stopped, input.checkCommands ?? ownChecks(before));

  const task = moveTask(tx, stopped.id, "resume", { configuration, memberId: configuration.developer.memberId });
  recordChange(
    tx,
    task,
    "SETTINGS_REFRESHED",
    `It now uses the current settings. ${differences(before, configuration)}`,
  );
  if (task.worktreePath === null) return startWhenReady(tx, task.id);

  const next = nextAfterRefresh(tx, task);
  const needsSetup =
    before.setupCommand !== configuration.setupCommand ||
    !isDeepStrictEqual(before.copiedFiles, configuration.copiedFiles);

  if (needsSetup && next.name !== prepareStage.name) enqueueStage(tx, task, prepareStage, { next });
  else enqueueNext(tx, task, next);

  return task;
}

export function ownChecks({ checks }: TaskConfiguration): string[] {
  return checks.filter(({ origin }) => origin === "TASK").map(({ command }) => command);
}

function currentConfiguration(reader: Reader, task: Task, checkCommands: string[]): TaskConfiguration {
  const before = task.configuration;
  const room = Rooms.get(reader, task.roomId);
  const developers = membersInRole(reader, room, "DEVELOPER", task.projectId);

  const current = freezeConfiguration(reader, room, Projects.get(reader, task.projectId), {
    // Its own developer may have been disabled, or given another role.
    developer: developers.find(({ id }) => id === task.memberId) ?? developers[0],
    allowCommands: before.allowCommands,
    checkCommands,
  });

  const declared = before.checks.filter(
    ({ origin, command }) => origin === "DECLARED" && !current.checks.some((check) => check.command === command),
  );

  return { ...before, ...current, checks: [...current.checks, ...declared] };
}

function nextAfterRefresh(tx: Transaction, task: Task): NextStage {
  const last = lastStep(tx, task);
  const delivery = Deliveries.last(tx, standingDeliveries(task.id));
  if (!delivery) return repetitionOf(last);

  PullRequests.revise(tx, delivery.pullRequestId, { acceptedCommit: null }, "pullRequest.updated");

  const isDelivered = ["CHECK", "REVIEW", "LAND"].includes(task.stage) || last.errorCode === "NO_CHANGES";
  return isDelivered ? nextStage(checkStage, { deliveryId: delivery.id }) : repetitionOf(last);
}

function differences(before: TaskConfiguration, after: TaskConfiguration): string {
  const agent = (profile: Profile | null) => (profile ? `${profile.name} on ${profile.modelName}` : "none");
  const values: [string, (configuration: TaskConfiguration) => string][] = [
    ["Developer", ({ developer }) => agent(developer)],
    ["Reviewer", ({ reviewer }) => agent(reviewer)],
    ["Automatic repair", ({ automaticRepair }) => (automaticRepair ? "on" : "off")],
    ["Set-up", ({ setupCommand }) => (setupCommand ? inQuotes([setupCommand]) : "none")],
  ];
  const lists: [string, (configuration: TaskConfiguration) => string[]][] = [
    ["Checks", ({ checks }) => checks.map(({ command }) => command)],
    ["Syntax exclusions", ({ syntaxExclusions }) => syntaxExclusions],
    ["Copied files", ({ copiedFiles }) => copiedFiles],
  ];

  const changed = [
    ...values
      .filter(([, show]) => show(before) !== show(after))
      .map(([name, show]) => `${name}: ${show(after)}, was ${show(before)}.`),
    ...lists
      .filter(([, items]) => !isDeepStrictEqual(items(before), items(after)))
      .map(([name, items]) => `${name}: ${listChange(items(before), items(after))}.`),
  ];
  if (changed.length > 0) return changed.join(" ");

  return isDeepStrictEqual(before, after) ? "Nothing had changed." : "Its agents' settings had changed.";
}

function listChange(before: string[], after: string[]): string {
  const added = after.filter((item) => !before.includes(item));
  const removed = before.filter((item) => !after.includes(item));
  const parts = [added.length > 0 && `added ${inQuotes(added)}`, removed.length > 0 && `removed ${inQuotes(removed)}`];

  return parts.filter(Boolean).join("; ") || "in another order";
}

function inQuotes(items: string[]): string {
  return items.map((item) => `“${item}”`).join(", ");
}
