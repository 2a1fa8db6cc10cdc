import { eq } from "drizzle-orm";
import { rawResponseOf } from "../server/runs/model-calls.ts";
import { type ModelCall, modelCalls } from "../server/tables/model-calls.ts";
import { builder } from "./builder.ts";
import { createdField, enumType } from "./fields.ts";
import { AgentType, ModelCallType, RunType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const OutcomeType = enumType<ModelCall["outcome"]>("CallOutcome", "What came of a model call.", {
  COMPLETE: "The reply was whole, and was used.",
  INCOMPLETE: "The reply was cut off, stalled or dropped.",
  REJECTED: "The reply was whole, but not valid.",
  FAILED: "The provider refused the call, or could not be reached.",
});

ModelCallType.implement({
  description: "One call to a model, whatever came of it.",
  fields: (t) => ({
    ...createdField(t),
    run: t.expose("runId", { type: RunType, description: "The turn that made it." }),
    agent: t.expose("agentId", { type: AgentType, description: "Whose budget it counts against." }),
    providerName: t.exposeString("providerName", {
      nullable: true,
      description: "Where it went. Null for an ACP agent.",
    }),
    modelName: t.exposeString("modelName", { description: "The model that was asked for." }),
    servedModel: t.exposeString("servedModel", {
      nullable: true,
      description: "The model that the provider says answered.",
    }),
    responseId: t.exposeString("responseId", { nullable: true, description: "The provider's id for the response." }),
    outcome: t.expose("outcome", { type: OutcomeType, description: "What came of it." }),
    finishReason: t.exposeString("finishReason", { nullable: true, description: "Why the model stopped." }),
    problem: t.exposeString("problem", { nullable: true, description: "Why it is not complete." }),
    inputTokens: t.exposeInt("inputTokens", { description: "Tokens sent, cached ones included." }),
    cachedTokens: t.exposeInt("cachedTokens", { description: "Input tokens that the provider read from its cache." }),
    outputTokens: t.exposeInt("outputTokens", { description: "Tokens received." }),
    estimated: t.exposeBoolean("estimated", {
      description: "The provider gave no counts, so they are reckoned from the text's size.",
    }),
    cost: t.exposeFloat("cost", { nullable: true, description: "In US dollars. Null when the model had no price." }),
    durationMs: t.exposeInt("durationMs", { description: "From request to last byte." }),
    rawResponse: t.string({
      description: "As it came over the wire. It can be large.",
      resolve: ({ id }, _args, { services }) => rawResponseOf(services.store, id),
    }),
  }),
});

builder.objectField(RunType, "calls", (t) =>
  t.field({
    type: ModelCallType.connection,
    description: "Its model calls, failed and rejected ones too.",
    args: t.arg.connectionArgs(),
    resolve: ({ id }, args, context) => tablePage(context, args, modelCalls, eq(modelCalls.runId, id)),
  }),
);
