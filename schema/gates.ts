import { eq } from "drizzle-orm";
import { answerGate } from "../server/runs/gates.ts";
import { type Gate, type GateChoice, Gates, gates } from "../server/tables/runs.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { childrenBy } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import { GateType, RoomType, RunType, TaskType } from "./nodes.ts";
import { listPage } from "./paging.ts";

const pendingInRoom = childrenBy(Gates, "roomId", eq(gates.status, "PENDING"));
const pendingInTask = childrenBy(Gates, "taskId", eq(gates.status, "PENDING"));

const GateKindType = enumType<Gate["kind"]>("GateKind", "What a gate asks.", {
  COMMAND: "Whether an agent may run a command.",
  SCRIPTS: "Whether set-up and checks may run outside a sandbox.",
  HOST: "Whether commands may reach a host.",
  PERMISSION: "Whether an external agent may do what it asks.",
  QUESTION: "An agent's question.",
  BUDGET: "Whether work may go on past a token budget.",
});

const GateStatusType = enumType<Gate["status"]>("GateStatus", "How a gate stands.", {
  PENDING: "It waits for the user.",
  APPROVED: "The user said yes.",
  DENIED: "The user said no.",
  WITHDRAWN: "Its run ended before an answer came.",
});

const ChoiceType = builder.objectRef<GateChoice>("GateChoice").implement({
  description: "One way to answer a gate, beyond a plain yes or no.",
  fields: (t) => ({
    key: t.exposeString("key", { description: "Give it as `choice`." }),
    label: t.exposeString("label", { description: "For people." }),
    approves: t.exposeBoolean("approves", { description: "Give it as `approve`." }),
  }),
});

GateType.implement({
  description: "An approval or a question on which a run waits. It survives a restart.",
  fields: (t) => ({
    ...revisedFields(t),
    kind: t.expose("kind", { type: GateKindType, description: "What it asks." }),
    status: t.expose("status", { type: GateStatusType, description: "How it stands." }),
    subject: t.exposeString("subject", { description: "What it asks about, such as the exact command." }),
    detail: t.exposeString("detail", { nullable: true, description: "Why it asks." }),
    choices: t.expose("choices", { type: [ChoiceType], description: "The answers that it offers besides yes and no." }),
    choice: t.exposeString("choice", { nullable: true, description: "The key of the choice that the user took." }),
    answer: t.exposeString("answer", { nullable: true, description: "What the user wrote with their answer." }),
    run: t.expose("runId", { type: RunType, nullable: true, description: "The run that asked." }),
    task: t.expose("taskId", { type: TaskType, nullable: true, description: "The task that waits." }),
    room: t.expose("roomId", { type: RoomType, nullable: true, description: "Where it is answered." }),
  }),
});

builder.objectField(RoomType, "gates", (t) =>
  t.field({
    type: GateType.connection,
    description: "Its pending gates.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await pendingInRoom(context, id)),
  }),
);

builder.objectField(TaskType, "gates", (t) =>
  t.field({
    type: GateType.connection,
    description: "Its pending gates.",
    args: t.arg.connectionArgs(),
    resolve: async ({ id }, args, context) => listPage(context, args, await pendingInTask(context, id)),
  }),
);

mutation("answerGate", {
  description: "Answers a gate, and lets the run that asked go on.",
  scope: "approve",
  type: GateType,
  input: (t) => ({
    ...revisedInput(t),
    approve: t.boolean({ required: true, description: "Yes or no." }),
    choice: t.string({ description: "The key of one of its `choices`." }),
    answer: t.string({ description: "Words for the agent, such as why not." }),
  }),
  ids: { id: Gates },
  resolve: (input, writer) => writer.commit((tx) => answerGate(tx, input)),
});
