import { ModelError } from "../server/errors.ts";
import { connectModel, discoverModels } from "../server/models/connect.ts";
import { endpointOf } from "../server/models/endpoints.ts";
import { models } from "../server/tables/models.ts";
import { builder } from "./builder.ts";
import { revisedFields } from "./fields.ts";
import { type InputBuilder, mutation } from "./mutation.ts";
import { ModelType, ProviderType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

ProviderType.implement({
  description: "A place that serves models. Its key is never shown.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    baseUrl: t.exposeString("baseUrl", { description: "The root of its API." }),
    hasKey: t.boolean({
      description: "Calls to it carry a key.",
      resolve: (provider, _args, { services }) => endpointOf(services, provider).apiKey !== null,
    }),
    keyVariable: t.exposeString("keyVariable", {
      nullable: true,
      description: "The environment variable that holds its key.",
    }),
    scripted: t.exposeBoolean("scripted", { description: "Its replies are canned." }),
  }),
});

ModelType.implement({
  description: "A model that the user connected.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "Its name at the provider." }),
    provider: t.expose("providerId", { type: ProviderType, description: "What serves it." }),
  }),
});

const ModelListingType = builder.objectRef<{ names: string[] }>("ModelListing").implement({
  description: "The models that an endpoint offers.",
  fields: (t) => ({ names: t.exposeStringList("names", { description: "Their names." }) }),
});

builder.queryField("models", (t) =>
  t.field({
    type: ModelType.connection,
    description: "The connected models.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, models),
  }),
);

const endpointInput = (t: InputBuilder) => ({
  baseUrl: t.string({ required: true, description: "The root of an OpenAI-compatible API, usually ending in /v1." }),
  apiKey: t.string({ description: "Left out, the key already saved for this URL is used, if any." }),
});

mutation("discoverModels", {
  description: "Asks an endpoint which models it has. It saves nothing and starts no inference.",
  type: ModelListingType,
  errors: [ModelError],
  input: endpointInput,
  resolve: async (input, _writer, services) => ({ names: await discoverModels(services, input) }),
});

mutation("connectModel", {
  description: "Checks that a model answers, with one tiny call, and saves it. The first one becomes the default.",
  type: ModelType,
  errors: [ModelError],
  input: (t) => ({
    ...endpointInput(t),
    model: t.string({ required: true, description: "The model's name at the endpoint." }),
    makeDefault: t.boolean({ description: "Makes it the workspace's default." }),
    scripted: t.boolean({ description: "Marks its replies as canned, which every screen then says." }),
  }),
  resolve: (input, writer, services) => connectModel(services, writer, input),
});
