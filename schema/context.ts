import { eq, isNull } from "drizzle-orm";
import { promptOf } from "../server/context/briefing.ts";
import { bytesOf } from "../server/context/bytes.ts";
import { among } from "../server/store/entity.ts";
import { agreementVersions } from "../server/tables/agreements.ts";
import {
  type Compression,
  type ContextSection,
  ContextSnapshots,
  type Cut,
  contextSnapshots,
  type Excerpt,
  type Rule,
} from "../server/tables/context.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { childBy } from "./loaders.ts";
import { lookupField } from "./node-type.ts";
import {
  AgreementVersionType,
  CompressionType,
  ContextSnapshotType,
  MessageType,
  RoomType,
  TaskType,
} from "./nodes.ts";
import { tablePage } from "./paging.ts";

const snapshotOfMessage = childBy(ContextSnapshots, "messageId", isNull(contextSnapshots.taskId));

const ContextSectionType = enumType<ContextSection>("ContextSection", "A part of a snapshot, agreements apart.", {
  REFERENCES: "The message that was answered, and the tasks and projects that were named.",
  RECENT: "The room's last messages.",
  OTHER_ROOMS: "For a task: the last messages of its project's home room and of General.",
  RELATED: "Older messages of the room that share words with the request.",
  SUMMARY: "A model's summary of the room's older messages.",
});

const ExcerptType = builder.objectRef<Excerpt>("ContextExcerpt").implement({
  description: "One thing that a snapshot quotes.",
  fields: (t) => ({
    section: t.expose("section", { type: ContextSectionType, description: "Where it stands." }),
    label: t.exposeString("label", { description: "Its author or subject, as models read it." }),
    text: t.exposeString("text", { description: "What is quoted." }),
    omittedBytes: t.exposeInt("omittedBytes", { description: "How much was cut from its end." }),
    message: t.expose("messageId", {
      type: MessageType,
      nullable: true,
      description: "The message that it quotes or, for the summary, the last one that is covered.",
    }),
  }),
});

const CutType = builder.objectRef<Cut>("ContextCut").implement({
  description: "Something that a snapshot had no room for.",
  fields: (t) => ({
    section: t.expose("section", { type: ContextSectionType, description: "Where it would have stood." }),
    description: t.exposeString("description", { description: "What is missing, in words." }),
  }),
});

const RuleType = builder.objectRef<Rule>("CompressedRule").implement({
  description: "Part of a compressed guide.",
  fields: (t) => ({
    text: t.exposeString("text", { description: "The model's wording." }),
    agreementNumbers: t.exposeIntList("agreementNumbers", { description: "The agreements that it stands for." }),
  }),
});

const CompressionStateType = enumType<Compression["state"]>("CompressionState", "How a compression stands.", {
  RUNNING: "A model is at it.",
  READY: "Its guide accounts for every agreement.",
  FAILED: "It gave no guide. Retrying the request or task takes it up again.",
});

CompressionType.implement({
  description: "A model's guide to agreements that are too long to quote. The originals prevail.",
  fields: (t) => ({
    ...createdField(t),
    state: t.expose("state", { type: CompressionStateType, description: "How it stands." }),
    modelName: t.exposeString("modelName", { description: "The model that writes it." }),
    batchesDone: t.exposeInt("batchesDone", { description: "How many batches are finished." }),
    error: t.exposeString("error", { nullable: true, description: "Why it failed." }),
    rules: t.expose("rules", { type: [RuleType], description: "The guide, once it is ready." }),
  }),
});

ContextSnapshotType.implement({
  description: "What the runs of one message, or of one task, are told of the room. It is frozen.",
  fields: (t) => ({
    ...createdField(t),
    room: t.expose("roomId", { type: RoomType, description: "Whose history it holds." }),
    message: t.expose("messageId", { type: MessageType, description: "The request. History ends before it." }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task that it is for, if any." }),
    budgetBytes: t.exposeInt("budgetBytes", { description: "The most UTF-8 bytes, and so tokens, that it may take." }),
    excerpts: t.expose("excerpts", { type: [ExcerptType], description: "What it quotes, besides agreements." }),
    cuts: t.expose("cuts", { type: [CutType], description: "What did not fit." }),
    agreements: t.field({
      type: AgreementVersionType.connection,
      description: "The originals that it binds.",
      args: t.arg.connectionArgs(),
      resolve: ({ agreementVersionIds }, args, context) =>
        tablePage(context, args, agreementVersions, among(agreementVersions.id, agreementVersionIds)),
    }),
    agreementCount: t.int({
      description: "How many agreements it binds.",
      resolve: ({ agreementVersionIds }) => agreementVersionIds.length,
    }),
    needsCompression: t.boolean({
      description: "Its agreements are too long to quote as written.",
      resolve: ({ guideBytes }) => guideBytes !== null,
    }),
    compression: t.expose("compressionId", {
      type: CompressionType,
      nullable: true,
      description: "The guide to its agreements, once a run has asked for it.",
    }),
    text: t.string({
      nullable: true,
      description: "All of it, as models read it. Null until a needed compression is ready.",
      resolve: (snapshot, _args, { services }) => promptOf(services.store, snapshot),
    }),
    usedBytes: t.int({
      nullable: true,
      description: "The size of `text`.",
      resolve(snapshot, _args, { services }) {
        const text = promptOf(services.store, snapshot);
        return text === null ? null : bytesOf(text);
      },
    }),
  }),
});

lookupField("contextSnapshot", ContextSnapshotType);

builder.objectField(MessageType, "context", (t) =>
  t.field({
    type: ContextSnapshotType,
    nullable: true,
    description: "What those who plan or discuss it are told. Null for a message that asks for nothing.",
    resolve: ({ id }, _args, context) => snapshotOfMessage(context, id),
  }),
);

builder.objectField(TaskType, "contexts", (t) =>
  t.field({
    type: ContextSnapshotType.connection,
    description: "Its first snapshot, then one for each notice of an agreement. It works from the last.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, contextSnapshots, eq(contextSnapshots.taskId, id)),
  }),
);
