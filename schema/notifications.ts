import {
  claimNotification,
  isPending,
  settleNotification,
  updateNotificationSettings,
} from "../server/inbox/notifications.ts";
import { type NotificationState, Notifications, notifications } from "../server/tables/inbox.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { NotificationType, RequestType, RoomType, WorkspaceType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const SHOWN = "The desktop showed it.";
const SEEN = "The user was looking at its room or the Inbox.";

const NotificationStateType = enumType<NotificationState>("NotificationState", "How a notification stands.", {
  PENDING: "It has not reached the user.",
  SHOWN,
  SEEN,
  RESOLVED: "What it told of no longer holds.",
  EXPIRED: "It was given up: after too many attempts, for newer ones, or because its kind was turned off.",
});

const OutcomeType = enumType<"SHOWN" | "SEEN">("NotificationOutcome", "How a notification reached the user.", {
  SHOWN,
  SEEN,
});

NotificationType.implement({
  description: "Word for the user's desktop, kept until one client has shown it.",
  fields: (t) => ({
    ...revisedFields(t),
    room: t.expose("roomId", { type: RoomType, description: "What it opens." }),
    request: t.expose("requestId", { type: RequestType, description: "What it tells of." }),
    title: t.exposeString("title", { description: "Its heading, as plain text." }),
    body: t.exposeString("body", { description: "Its words, as plain text." }),
    state: t.expose("state", { type: NotificationStateType, description: "How it stands." }),
    attempts: t.exposeInt("attempts", { description: "How often it was claimed." }),
    dueAt: t.expose("dueAt", { type: "DateTime", description: "When it may next be claimed." }),
  }),
});

const WHEN_NEEDED = "Notify when a request needs the user.";
const WHEN_ENDED = "Notify when a request's tasks have all ended.";

builder.objectFields(WorkspaceType, (t) => ({
  notifyWhenNeeded: t.exposeBoolean("notifyWhenNeeded", { description: WHEN_NEEDED }),
  notifyWhenEnded: t.exposeBoolean("notifyWhenEnded", { description: WHEN_ENDED }),
}));

builder.queryField("notifications", (t) =>
  t.field({
    type: NotificationType.connection,
    description: "The pending notifications.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, notifications, isPending),
  }),
);

mutation("claimNotification", {
  description: "Takes the sole right to show a notification that is due. Show it if it comes back still pending.",
  type: NotificationType,
  input: revisedInput,
  ids: { id: Notifications },
  resolve: (input, writer) => writer.commit((tx) => claimNotification(tx, input)),
});

mutation("settleNotification", {
  description: "Records that a notification reached the user, which ends its attempts.",
  type: NotificationType,
  input: (t) => ({ ...revisedInput(t), state: t.field({ type: OutcomeType, required: true, description: "How." }) }),
  ids: { id: Notifications },
  resolve: (input, writer) => writer.commit((tx) => settleNotification(tx, input)),
});

mutation("updateNotificationSettings", {
  description: "Chooses what the desktop is told of. What is left out stays.",
  type: WorkspaceType,
  input: (t) => ({
    expectedRevision: revisedInput(t).expectedRevision,
    notifyWhenNeeded: t.boolean({ description: WHEN_NEEDED }),
    notifyWhenEnded: t.boolean({ description: WHEN_ENDED }),
  }),
  resolve: (input, writer) => writer.commit((tx) => updateNotificationSettings(tx, input)),
});
