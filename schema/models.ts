import { ModelError } from "../server/errors.ts";
import { limits } from "../server/limits.ts";
import { connectModel, discoverModels } from "../server/models/connect.ts";
import { isConnected } from "../server/models/connected.ts";
import { keyOf } from "../server/models/keys.ts";
import { foundKeyVariable, type ProviderPreset, providerPresets } from "../server/models/presets.ts";
import { updateModel, updateProvider } from "../server/models/settings.ts";
import { removeModel, removeProvider } from "../server/removal/models.ts";
import { Models, models, type Provider, Providers } from "../server/tables/models.ts";
import { builder } from "./builder.ts";
import { enumType, revisedFields } from "./fields.ts";
import { type InputBuilder, mutation, revisedInput } from "./mutation.ts";
import { ModelType, ProviderType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

const ProviderKindType = enumType<Provider["kind"]>("ProviderKind", "The wire format that a provider speaks.", {
  OPENAI_COMPATIBLE: "Chat completions, as most hosted and local servers offer them.",
  ANTHROPIC: "Anthropic's Messages API.",
  OPENAI: "OpenAI's Responses API.",
  GOOGLE: "Google's Gemini API.",
});

ProviderType.implement({
  description: "A place that serves models. Its key is never shown.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "What it is called." }),
    baseUrl: t.exposeString("baseUrl", { description: "The root of its API." }),
    kind: t.expose("kind", { type: ProviderKindType, description: "What it speaks." }),
    maxConcurrentCalls: t.exposeInt("maxConcurrentCalls", { description: "Further calls wait their turn." }),
    callTimeoutSeconds: t.int({
      description: "The deadline of each call.",
      resolve: (provider) => provider.callTimeoutSeconds ?? limits.modelCallMs / 1000,
    }),
    hasKey: t.boolean({
      description: "Calls to it carry a key.",
      resolve: (provider, _args, { services }) => keyOf(services, provider).apiKey !== null,
    }),
    keyVariable: t.exposeString("keyVariable", {
      nullable: true,
      description: "The environment variable that holds its key.",
    }),
    removedAt: t.expose("removedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it was removed, and its key forgotten.",
    }),
    scripted: t.exposeBoolean("scripted", { description: "Its replies are canned." }),
  }),
});

const priceOf = (tokens: string) => `US dollars for a million ${tokens} tokens.`;

ModelType.implement({
  description: "A model that the user connected.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "Its name at the provider." }),
    provider: t.expose("providerId", { type: ProviderType, description: "What serves it." }),
    removedAt: t.expose("removedAt", {
      type: "DateTime",
      nullable: true,
      description: "When it was removed. History still names it.",
    }),
    contextTokens: t.exposeInt("contextTokens", { nullable: true, description: "Its context window, when known." }),
    acceptsImages: t.exposeBoolean("acceptsImages", { description: "Attached images are sent to it." }),
    inputPrice: t.exposeFloat("inputPrice", { nullable: true, description: priceOf("input") }),
    cachedPrice: t.exposeFloat("cachedPrice", { nullable: true, description: priceOf("cached input") }),
    outputPrice: t.exposeFloat("outputPrice", { nullable: true, description: priceOf("output") }),
  }),
});

const ProviderPresetType = builder.objectRef<ProviderPreset>("ProviderPreset").implement({
  description: "A well-known provider.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What it is called." }),
    kind: t.expose("kind", { type: ProviderKindType, description: "What it speaks." }),
    baseUrl: t.exposeString("baseUrl", { description: "The usual root of its API." }),
    needsKey: t.boolean({ description: "It is no local server.", resolve: (preset) => preset.keyVariables.length > 0 }),
    foundKeyVariable: t.string({
      nullable: true,
      description: "The variable in the server's environment that holds a key for it.",
      resolve: (preset, _args, { services }) => foundKeyVariable(preset, services.environment),
    }),
  }),
});

builder.queryField("providerPresets", (t) =>
  t.field({
    type: [ProviderPresetType],
    description: "The providers that Wardroom knows by name. Reading them contacts nothing.",
    resolve: () => [...providerPresets],
  }),
);

const ModelListingType = builder.objectRef<{ names: string[] }>("ModelListing").implement({
  description: "The models that an endpoint offers.",
  fields: (t) => ({ names: t.exposeStringList("names", { description: "Their names." }) }),
});

builder.queryField("models", (t) =>
  t.field({
    type: ModelType.connection,
    description: "The connected models.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, models, isConnected),
  }),
);

const endpointInput = (t: InputBuilder) => ({
  baseUrl: t.string({ required: true, description: "The root of the API, usually ending in /v1." }),
  kind: t.field({
    type: ProviderKindType,
    description: "Left out, a preset's URL gives its kind, and any other OPENAI_COMPATIBLE.",
  }),
  keyVariable: t.string({ description: "A preset's `foundKeyVariable`, to use the key in it." }),
  apiKey: t.string({ description: "Left out, the key already saved for this URL is used, if any." }),
});

mutation("discoverModels", {
  description: "Asks an endpoint which models it has. It saves nothing and starts no inference.",
  scope: "approve",
  type: ModelListingType,
  errors: [ModelError],
  input: endpointInput,
  resolve: async (input, _writer, services) => ({ names: await discoverModels(services, input) }),
});

mutation("connectModel", {
  description: "Checks that a model answers, with one tiny call, and saves it. The first one becomes the default.",
  scope: "approve",
  type: ModelType,
  errors: [ModelError],
  input: (t) => ({
    ...endpointInput(t),
    model: t.string({ required: true, description: "The model's name at the endpoint." }),
    providerName: t.string({ description: "What to call the provider, if it is new." }),
    makeDefault: t.boolean({ description: "Makes it the workspace's default." }),
    scripted: t.boolean({ description: "Marks its replies as canned, which every screen then says." }),
  }),
  resolve: (input, writer, services) => connectModel(services, writer, input),
});

mutation("updateProvider", {
  description: "Changes a provider. What is left out stays.",
  scope: "approve",
  type: ProviderType,
  input: (t) => ({
    ...revisedInput(t),
    name: t.string({ description: "What to call it." }),
    apiKey: t.string({ description: "A key to save in place of the present one." }),
    keyVariable: t.string({ description: "A preset's `foundKeyVariable`, to use the key in it instead." }),
    removeKey: t.boolean({ description: "Forgets its key." }),
    maxConcurrentCalls: t.int({ description: "How many calls it takes at once." }),
    callTimeoutSeconds: t.int({ description: "The deadline of each call. Null restores the default." }),
  }),
  ids: { id: Providers },
  resolve: (input, writer, services) => updateProvider(services, writer, input),
});

mutation("updateModel", {
  description: "Changes a model. What is left out stays, and null clears a price.",
  scope: "approve",
  type: ModelType,
  input: (t) => ({
    ...revisedInput(t),
    contextTokens: t.int({ description: "Its context window. Null leaves it to what the provider tells." }),
    acceptsImages: t.boolean({ description: "Attached images are sent to it." }),
    inputPrice: t.float({ description: priceOf("input") }),
    cachedPrice: t.float({ description: priceOf("cached input") }),
    outputPrice: t.float({ description: priceOf("output") }),
  }),
  ids: { id: Models },
  resolve: (input, writer) => writer.commit((tx) => updateModel(tx, input)),
});

mutation("removeModel", {
  description:
    "Removes a model, and its provider with the last one. Agents and members that chose it follow the default again. It is refused while a task is at work on it, and for the default unless no other is left.",
  scope: "approve",
  type: ModelType,
  input: revisedInput,
  ids: { id: Models },
  resolve: (input, writer, services) => writer.commit((tx) => removeModel(tx, services, input)),
});

mutation("removeProvider", {
  description: "Removes all of a provider's models as `removeModel` would, or none, and forgets its key.",
  scope: "approve",
  type: ProviderType,
  input: revisedInput,
  ids: { id: Providers },
  resolve: (input, writer, services) => writer.commit((tx) => removeProvider(tx, services, input)),
});
