import { and, eq } from "drizzle-orm";
import { checkModel, listModels } from "../agents/providers/connection-check.ts";
import type { Endpoint } from "../agents/providers/endpoint.ts";
import { InvalidInputError } from "../errors.ts";
import { requireName } from "../input.ts";
import type { Services } from "../services.ts";
import type { Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Model, Models, models, type Provider, Providers, providers } from "../tables/models.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { baseUrlText, endpointOf, parseBaseUrl } from "./endpoints.ts";

export interface EndpointInput {
  baseUrl: string;
  apiKey?: string | null;
}

export interface ConnectModelInput extends EndpointInput {
  model: string;
  makeDefault?: boolean | null;
  scripted?: boolean | null;
}

export function discoverModels(services: Services, input: EndpointInput): Promise<string[]> {
  return listModels(endpointFor(services, input));
}

/** Saves a model only once it has really answered. */
export function connectModel(services: Services, writer: Writer, input: ConnectModelInput): Promise<Model> {
  return writer.commitAfter(
    async () => {
      const endpoint = endpointFor(services, input);
      const name = requireName("model", input.model);
      await checkModel(endpoint, name);

      const hasNewKey = Boolean(input.apiKey?.trim());
      if (hasNewKey) services.keys.set(endpoint.baseUrl, endpoint.apiKey);

      return { endpoint, name, key: hasNewKey ? { keyName: endpoint.baseUrl, keyVariable: null } : {} };
    },
    ({ endpoint, name, key }) =>
      (tx) => {
        const provider = saveProvider(tx, endpoint, { ...key, scripted: input.scripted ?? false });
        return saveModel(tx, provider, name, input.makeDefault ?? false);
      },
  );
}

/** Makes the model that the environment names the default, without contacting it. */
export function adoptEnvironmentModel(tx: Transaction, environment: NodeJS.ProcessEnv): void {
  const baseUrl = environment.WARDROOM_BASE_URL?.trim();
  const name = environment.WARDROOM_MODEL?.trim();
  if (!baseUrl && !name) return;
  if (!baseUrl || !name)
    throw new InvalidInputError("model", "Set both WARDROOM_BASE_URL and WARDROOM_MODEL, or neither.");

  const url = parseBaseUrl(baseUrl);
  const provider = saveProvider(tx, { name: url.host, baseUrl: baseUrlText(url) }, { keyVariable: "WARDROOM_API_KEY" });
  saveModel(tx, provider, requireName("model", name), true);
}

function endpointFor(services: Services, input: EndpointInput): Endpoint {
  const url = parseBaseUrl(input.baseUrl);
  const baseUrl = baseUrlText(url);
  const apiKey = input.apiKey?.trim() || null;
  if (apiKey !== null && /[^\x20-\x7e]/.test(apiKey)) {
    throw new InvalidInputError("apiKey", "The key holds a character that no key has. Copy it again.");
  }

  const known = Providers.last(services.store, eq(providers.baseUrl, baseUrl));
  if (known && apiKey === null) return endpointOf(services, known);

  return {
    kind: "OPENAI_COMPATIBLE",
    name: url.host,
    baseUrl,
    apiKey,
    keySource: apiKey && "the key that you entered",
  };
}

function saveProvider(
  tx: Transaction,
  { name, baseUrl }: Pick<Provider, "name" | "baseUrl">,
  settings: Partial<Provider>,
): Provider {
  const known = Providers.last(tx, eq(providers.baseUrl, baseUrl));
  if (!known)
    return Providers.create(tx, { kind: "OPENAI_COMPATIBLE", name, baseUrl, ...settings }, "provider.created");

  return Providers.update(tx, known.id, settings, "provider.updated");
}

function saveModel(tx: Transaction, provider: Provider, name: string, makeDefault: boolean): Model {
  const model =
    Models.last(tx, and(eq(models.providerId, provider.id), eq(models.name, name))) ??
    Models.create(tx, { providerId: provider.id, name }, "model.created");

  const workspace = Workspaces.get(tx, WORKSPACE_ID);
  if (workspace.defaultModelId === null || (makeDefault && workspace.defaultModelId !== model.id)) {
    Workspaces.revise(tx, WORKSPACE_ID, { defaultModelId: model.id }, "workspace.updated");
  } else {
    Workspaces.announce(tx, workspace, "workspace.updated");
  }

  return model;
}
