import { and, eq, sql } from "drizzle-orm";
import { disableAgreement, editAgreement, pinAgreement, restoreAgreement } from "../server/agreements/commands.ts";
import { latestVersions } from "../server/agreements/queries.ts";
import { notifyTasks, tasksBehind } from "../server/context/notices.ts";
import {
  Agreements,
  type AgreementVersion,
  AgreementVersions,
  agreementNotices,
  agreements,
  agreementVersions,
} from "../server/tables/agreements.ts";
import { Messages } from "../server/tables/messages.ts";
import { Rooms } from "../server/tables/rooms.ts";
import { Tasks, tasks } from "../server/tables/tasks.ts";
import { builder } from "./builder.ts";
import { createdField, enumType, revisedFields } from "./fields.ts";
import { rowId } from "./ids.ts";
import { batched, childBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { lookupField } from "./node-type.ts";
import { AgreementNoticeType, AgreementType, AgreementVersionType, MessageType, RoomType, TaskType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const agreementOfMessage = childBy(Agreements, "sourceMessageId");
const latestOfAgreement = batched((reader, ids) => {
  const latest = new Map(latestVersions(reader, ids).map((version) => [version.agreementId, version]));

  return (id) => latest.get(id) as AgreementVersion;
});

const AgreementChangeType = enumType<AgreementVersion["change"]>("AgreementChange", "What made a version.", {
  PINNED: "The user pinned the agreement.",
  EDITED: "The user changed its text.",
  DISABLED: "The user took it out of force.",
  RESTORED: "The user put it, or an earlier text, back in force.",
});

AgreementType.implement({
  description: "A rule that the user pinned in a room. Its revision is the number of its latest version.",
  fields: (t) => ({
    ...revisedFields(t),
    room: t.expose("roomId", { type: RoomType, description: "Where it holds." }),
    number: t.exposeInt("number", { description: "What it is called in its room." }),
    enabled: t.exposeBoolean("enabled", { description: "New requests and tasks get it." }),
    sourceMessage: t.expose("sourceMessageId", {
      type: MessageType,
      nullable: true,
      description: "The message that it was pinned from.",
    }),
    latest: t.field({
      type: AgreementVersionType,
      description: "Its current version.",
      resolve: ({ id }, _args, context) => latestOfAgreement(context, id),
    }),
    versions: t.field({
      type: AgreementVersionType.connection,
      description: "Its history.",
      args: t.arg.connectionArgs(),
      resolve: ({ id }, args, context) =>
        tablePage(context, args, agreementVersions, eq(agreementVersions.agreementId, id)),
    }),
    tasksBehind: t.field({
      type: TaskType.connection,
      description: "The room's unfinished tasks that have another version of it, which `notifyTasks` would move.",
      args: t.arg.connectionArgs(),
      resolve: (agreement, args, context) => tablePage(context, args, tasks, tasksBehind(agreement)),
    }),
    notices: t.field({
      type: AgreementNoticeType.connection,
      description: "Each time that a task was told of it.",
      args: t.arg.connectionArgs(),
      resolve({ id }, args, context) {
        const versionIds = sql`(select id from agreement_versions where agreement_id = ${id})`;
        return tablePage(context, args, agreementNotices, sql`${agreementNotices.versionId} in ${versionIds}`);
      },
    }),
  }),
});

AgreementVersionType.implement({
  description: "An agreement as it once stood. It never changes.",
  fields: (t) => ({
    ...createdField(t),
    agreement: t.expose("agreementId", { type: AgreementType, description: "What it is a version of." }),
    number: t.exposeInt("number", { description: "Counts from 1." }),
    change: t.expose("change", { type: AgreementChangeType, description: "What made it." }),
    body: t.exposeString("body", { description: "The rule." }),
  }),
});

AgreementNoticeType.implement({
  description: "The user's word to one task to take up a version of an agreement.",
  fields: (t) => ({
    ...createdField(t),
    task: t.expose("taskId", { type: TaskType, description: "Who was told." }),
    taskRevision: t.exposeInt("taskRevision", { description: "The task's revision that the user saw." }),
    version: t.expose("versionId", { type: AgreementVersionType, description: "What it was told." }),
    adoptedAt: t.expose("adoptedAt", {
      type: "DateTime",
      nullable: true,
      description: "When a turn of its developer began with that version.",
    }),
  }),
});

lookupField("agreement", AgreementType);

builder.objectField(RoomType, "agreements", (t) =>
  t.field({
    type: AgreementType.connection,
    description: "The rules that the user pinned here.",
    args: {
      ...t.arg.connectionArgs(),
      enabled: t.arg.boolean({ description: "Only those in force, or only the rest." }),
    },
    resolve({ id }, args, context) {
      const inForce = args.enabled == null ? undefined : eq(agreements.enabled, args.enabled);
      return tablePage(context, args, agreements, and(eq(agreements.roomId, id), inForce));
    },
  }),
);

builder.objectField(MessageType, "agreement", (t) =>
  t.field({
    type: AgreementType,
    nullable: true,
    description: "The last agreement that was pinned from it.",
    resolve: ({ id }, _args, context) => agreementOfMessage(context, id),
  }),
);

builder.objectField(TaskType, "agreementNotices", (t) =>
  t.field({
    type: AgreementNoticeType.connection,
    description: "The changes to agreements that it was told of.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, agreementNotices, eq(agreementNotices.taskId, id)),
  }),
);

mutation("pinAgreement", {
  description: "Makes a rule for a room's new requests and tasks, from a message or from typed text.",
  scope: "approve",
  type: AgreementType,
  ids: { roomId: Rooms, messageId: Messages },
  input: (t) => ({
    roomId: t.id({ required: true, description: "Where it holds." }),
    messageId: t.id({ description: "The message of that room that it comes from." }),
    body: t.string({ description: "The rule. The message's text, unless given." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => pinAgreement(tx, input)),
});

mutation("editAgreement", {
  description: "Adds a version with another text. Tasks that exist keep the version that they have.",
  scope: "approve",
  type: AgreementType,
  ids: { id: Agreements },
  input: (t) => ({ ...revisedInput(t), body: t.string({ required: true, description: "The rule." }) }),
  resolve: (input, writer) => writer.commit((tx) => editAgreement(tx, input)),
});

mutation("disableAgreement", {
  description: "Takes an agreement out of force for new requests and tasks.",
  scope: "approve",
  type: AgreementType,
  ids: { id: Agreements },
  input: revisedInput,
  resolve: (input, writer) => writer.commit((tx) => disableAgreement(tx, input)),
});

mutation("restoreAgreement", {
  description: "Puts a disabled agreement, or an earlier text, back in force as a new version.",
  scope: "approve",
  type: AgreementType,
  ids: { id: Agreements, versionId: AgreementVersions },
  input: (t) => ({
    ...revisedInput(t),
    versionId: t.id({ description: "Whose text to take. The latest, unless given." }),
  }),
  resolve: (input, writer) => writer.commit((tx) => restoreAgreement(tx, input)),
});

const NotifiedTaskInput = builder.inputType("NotifiedTaskInput", {
  description: "A task, as the user saw it.",
  fields: (t) => ({
    id: t.id({ required: true, description: "The task." }),
    expectedRevision: t.int({ required: true, description: "Its revision." }),
  }),
});

mutation("notifyTasks", {
  description:
    "Moves tasks to an agreement's latest version, all or none. Each stops, and its developer carries on under it.",
  scope: "approve",
  type: AgreementType,
  ids: { id: Agreements },
  input: (t) => ({
    id: t.id({ required: true, description: "The agreement." }),
    expectedRevision: t.int({ required: true, description: "The number of the version that you mean." }),
    tasks: t.field({ type: [NotifiedTaskInput], required: true, description: "Unfinished tasks of its room." }),
  }),
  resolve(input, writer) {
    const chosen = input.tasks.map((task) => ({ ...task, id: rowId(Tasks, task.id) }));
    return writer.commit((tx) => notifyTasks(tx, { ...input, tasks: chosen }));
  },
});
