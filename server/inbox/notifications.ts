import { eq, type SQL } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Notification, type NotificationState, Notifications, notifications } from "../tables/inbox.ts";
import type { Need, Request } from "../tables/requests.ts";
import { Rooms } from "../tables/rooms.ts";
import { WORKSPACE_ID, type Workspace, Workspaces } from "../tables/workspace.ts";

export const isPending: SQL = eq(notifications.state, "PENDING");

const keyOf = ({ kind, taskId }: Need) => `${kind}:${taskId}`;

/** Queues word of a request's new need or its end, and drops what no longer holds. */
export function notifyOf(tx: Transaction, before: Request, after: Request, ends: boolean): void {
  const { notifyWhenNeeded, notifyWhenEnded } = Workspaces.get(tx, WORKSPACE_ID);
  if (!notifyWhenNeeded && !notifyWhenEnded) return;

  for (const one of Notifications.where(tx, isPending)) {
    const isResolved = one.requestId === after.id && !after.needs.some((need) => keyOf(need) === one.needKey);
    if (isResolved) settle(tx, one, "RESOLVED");
  }

  const known = before.needs.map(keyOf);
  const fresh = after.needs.find((need) => !known.includes(keyOf(need)));

  if (fresh && notifyWhenNeeded) enqueue(tx, after, keyOf(fresh), fresh.message);
  if (ends && notifyWhenEnded)
    enqueue(tx, after, null, `It has ended: ${after.mergedCount} of ${after.taskCount} merged.`);
}

function enqueue(
  tx: Transaction,
  { id: requestId, roomId, title }: Request,
  needKey: string | null,
  body: string,
): void {
  // With no tab open for a week, the first one must not set off hundreds.
  for (const old of Notifications.where(tx, isPending).slice(0, 1 - limits.maxPendingNotifications)) {
    settle(tx, old, "EXPIRED");
  }

  const values = { roomId, requestId, needKey, body, title: `${Rooms.get(tx, roomId).name}: ${title}` };
  // A tab that shows the room gets a moment to say so, before a hidden one claims it.
  const dueAt = tx.now + limits.notificationGraceMs;

  Notifications.create(tx, { ...values, state: "PENDING", dueAt }, "notification.created");
}

/** Gives one tab the right to show it. If that tab does not report back, it falls due again, later each time. */
export function claimNotification(tx: Transaction, input: RevisedInput): Notification {
  const notification = requirePending(tx, input);
  const { id, attempts, dueAt } = notification;
  if (dueAt > tx.now) throw new InvalidStateError("This notification is not due yet, or another tab has claimed it.");
  if (attempts >= limits.maxNotificationAttempts) return settle(tx, notification, "EXPIRED");

  const changes = { attempts: attempts + 1, dueAt: tx.now + limits.firstNotificationRetryMs * 2 ** attempts };

  return Notifications.revise(tx, id, changes, "notification.claimed");
}

export function settleNotification(tx: Transaction, input: RevisedInput & { state: "SHOWN" | "SEEN" }): Notification {
  return settle(tx, requirePending(tx, input), input.state);
}

export interface NotificationSettingsInput {
  expectedRevision?: number | null;
  notifyWhenNeeded?: boolean | null;
  notifyWhenEnded?: boolean | null;
}

export function updateNotificationSettings(tx: Transaction, input: NotificationSettingsInput): Workspace {
  const workspace = Workspaces.getRevised(tx, { ...input, id: WORKSPACE_ID });
  const notifyWhenNeeded = input.notifyWhenNeeded ?? workspace.notifyWhenNeeded;
  const notifyWhenEnded = input.notifyWhenEnded ?? workspace.notifyWhenEnded;

  for (const one of Notifications.where(tx, isPending)) {
    if (!(one.needKey === null ? notifyWhenEnded : notifyWhenNeeded)) settle(tx, one, "EXPIRED");
  }

  return Workspaces.revise(tx, WORKSPACE_ID, { notifyWhenNeeded, notifyWhenEnded }, "workspace.updated");
}

function requirePending(tx: Transaction, input: RevisedInput): Notification {
  const notification = Notifications.getRevised(tx, input);
  if (notification.state !== "PENDING") throw new InvalidStateError("This notification is no longer pending.");

  return notification;
}

function settle(tx: Transaction, { id }: Notification, state: NotificationState): Notification {
  return Notifications.revise(tx, id, { state }, "notification.settled");
}
