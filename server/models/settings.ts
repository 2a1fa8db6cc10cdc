import { InvalidInputError } from "../errors.ts";
import { optionalWhole, requireName, requireWhole, spoken } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Writer } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Model, Models, type Provider, Providers } from "../tables/models.ts";
import { connectedModel, connectedProvider } from "./connected.ts";
import { type KeyInput, parseKey, saveKey } from "./keys.ts";
import { forgetChecks } from "./readiness.ts";

export interface UpdateProviderInput extends RevisedInput, KeyInput {
  name?: string | null;
  removeKey?: boolean | null;
  maxConcurrentCalls?: number | null;
  callTimeoutSeconds?: number | null;
}

/** Null clears the window or a price. */
export interface UpdateModelInput
  extends RevisedInput,
    Partial<Pick<Model, "contextTokens" | "inputPrice" | "cachedPrice" | "outputPrice">> {
  acceptsImages?: boolean | null;
}

export function updateProvider(services: Services, writer: Writer, input: UpdateProviderInput): Provider {
  const provider = writer.commit((tx) => {
    const current = connectedProvider(tx, input);
    const { name, maxConcurrentCalls, callTimeoutSeconds: seconds } = input;
    const changes = {
      name: requireName("name", name ?? current.name),
      maxConcurrentCalls: requireConcurrency("maxConcurrentCalls", maxConcurrentCalls ?? current.maxConcurrentCalls),
      callTimeoutSeconds: optionalWhole("callTimeoutSeconds", seconds, 1, limits.maxModelCallMs / 1000),
    };

    const key = parseKey(services, input) ?? (input.removeKey ? { apiKey: null, keyVariable: null } : null);
    if (key) forgetChecks(tx, current.id);

    return Providers.revise(
      tx,
      current.id,
      { ...changes, ...(key && saveKey(services, current, key)) },
      "provider.updated",
    );
  });

  services.traffic.slotsOf(provider.id).admit();

  return provider;
}

export function updateModel(tx: Transaction, input: UpdateModelInput): Model {
  const { id } = connectedModel(tx, input);
  const { contextTokens } = input;

  const changes = {
    contextTokens: optionalWhole("contextTokens", contextTokens, limits.minContextTokens, limits.maxContextTokens),
    contextSetByUser: contextTokens === undefined ? undefined : contextTokens !== null,
    acceptsImages: input.acceptsImages ?? undefined,
    inputPrice: optionalPrice("inputPrice", input.inputPrice),
    cachedPrice: optionalPrice("cachedPrice", input.cachedPrice),
    outputPrice: optionalPrice("outputPrice", input.outputPrice),
  };

  return Models.revise(tx, id, changes, "model.updated");
}

export function requireConcurrency(field: string, value: number): number {
  return requireWhole(field, value, 1, limits.maxConcurrentCalls);
}

function optionalPrice(field: string, price: number | null | undefined): number | null | undefined {
  if (price == null || price >= 0) return price;

  throw new InvalidInputError(field, `The ${spoken(field)} cannot be negative.`);
}
