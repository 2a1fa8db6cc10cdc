import { and, eq } from "drizzle-orm";
import { checkModel, listModels, probe } from "../agents/providers/connection-check.ts";
import type { Endpoint } from "../agents/providers/endpoint.ts";
import type { ListedModel } from "../agents/providers/model-list.ts";
import { requireName } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Model, Models, models, type Provider, Providers, providers } from "../tables/models.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { baseUrlText, endpointOf, isLocal, parseBaseUrl } from "./endpoints.ts";
import { type KeyInput, parseKey, saveKey } from "./keys.ts";
import { providerPresets } from "./presets.ts";
import { forgetChecks } from "./readiness.ts";

export interface EndpointInput extends KeyInput {
  baseUrl: string;
  kind?: Provider["kind"] | null;
}

export interface ConnectModelInput extends EndpointInput {
  model: string;
  providerName?: string | null;
  makeDefault?: boolean | null;
  scripted?: boolean | null;
}

type Place = Pick<Provider, "kind" | "name" | "baseUrl">;

export function discoverModels(services: Services, input: EndpointInput): Promise<string[]> {
  return listModels(endpointFor(services, input));
}

/** Saves a model only once it has really answered, with what its provider tells of it. */
export function connectModel(services: Services, writer: Writer, input: ConnectModelInput): Promise<Model> {
  return writer.commitAfter(
    async () => {
      const endpoint = endpointFor(services, input);
      const providerName = requireName("providerName", input.providerName ?? endpoint.name);
      const name = requireName("model", input.model);

      await checkModel(endpoint, name);
      const list = await probe(endpoint, limits.readinessCheckMs);
      const listed = list.state === "READY" ? list.models.find((model) => model.name === name) : undefined;

      return {
        place: { kind: endpoint.kind, baseUrl: endpoint.baseUrl, name: providerName },
        listed: listed ?? { name },
      };
    },
    ({ place, listed }) =>
      (tx) => {
        const key = parseKey(services, input);
        const scripted = input.scripted ?? false;
        const provider = saveProvider(tx, place, { scripted, ...(key && saveKey(services, place, key)) });
        if (key) forgetChecks(tx, provider.id);

        const model = saveModel(tx, provider, listed, input.makeDefault ?? false);
        const contextTokens = model.contextSetByUser ? undefined : listed.contextTokens;

        return Models.update(tx, model.id, { checkState: "READY", checkReason: null, contextTokens }, "model.updated");
      },
  );
}

export function placeOf(input: EndpointInput): Place {
  const url = parseBaseUrl(input.baseUrl);
  const baseUrl = baseUrlText(url);
  const preset = providerPresets.find((known) => known.baseUrl === baseUrl);

  return { kind: input.kind ?? preset?.kind ?? "OPENAI_COMPATIBLE", name: preset?.name ?? url.host, baseUrl };
}

function providerAt(reader: Reader, { kind, baseUrl }: Place): Provider | undefined {
  return Providers.last(reader, and(eq(providers.kind, kind), eq(providers.baseUrl, baseUrl)));
}

function endpointFor(services: Services, input: EndpointInput): Endpoint {
  const place = placeOf(input);
  const known = providerAt(services.store, place);
  const endpoint =
    known?.removedAt === null ? endpointOf(services, known) : { ...place, apiKey: null, keySource: null };

  const key = parseKey(services, input);
  if (!key) return endpoint;

  const keySource = key.keyVariable === null ? "the key that you entered" : `the key in ${key.keyVariable}`;

  return { ...endpoint, apiKey: key.apiKey, keySource };
}

export function saveProvider(tx: Transaction, place: Place, settings: Partial<Provider>): Provider {
  const known = providerAt(tx, place);
  if (known) {
    const revived = known.removedAt === null ? {} : { name: place.name, removedAt: null };
    return Providers.update(tx, known.id, { ...revived, ...settings }, "provider.updated");
  }

  // Calls to a local server only slow each other down. A script has no such limit.
  const maxConcurrentCalls = isLocal(place.baseUrl) && !settings.scripted ? 1 : limits.defaultConcurrentCalls;

  return Providers.create(tx, { ...place, maxConcurrentCalls, ...settings }, "provider.created");
}

export function saveModel(tx: Transaction, provider: Provider, listed: ListedModel, makeDefault: boolean): Model {
  const { name, prices, acceptsImages = provider.kind !== "OPENAI_COMPATIBLE" } = listed;
  const model =
    Models.last(tx, and(eq(models.providerId, provider.id), eq(models.name, name))) ??
    Models.create(tx, { providerId: provider.id, name, acceptsImages, ...prices }, "model.created");
  if (model.removedAt !== null) Models.revise(tx, model.id, { removedAt: null }, "model.restored");

  const workspace = Workspaces.get(tx, WORKSPACE_ID);
  if (workspace.defaultModelId === null || (makeDefault && workspace.defaultModelId !== model.id)) {
    Workspaces.revise(tx, WORKSPACE_ID, { defaultModelId: model.id }, "workspace.updated");
  } else {
    Workspaces.announce(tx, workspace, "workspace.updated");
  }

  return model;
}
