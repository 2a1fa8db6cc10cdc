import { and, eq, isNull, type SQL } from "drizzle-orm";
import { InvalidStateError } from "../errors.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader } from "../store/transaction.ts";
import { type Model, Models, models, type Provider, Providers } from "../tables/models.ts";

/** The condition on `models` for those that were not removed. */
export const isConnected: SQL = isNull(models.removedAt);

export function connectedModel(reader: Reader, input: RevisedInput): Model {
  const model = Models.getRevised(reader, input);
  if (model.removedAt === null) return model;

  throw new InvalidStateError(
    `The model ${model.name} was removed. Connect it again or choose another. A task takes the other with “Use current settings”.`,
  );
}

/** A setting's choice of model, which null clears and which stays when it is left out. */
export function chosenModelId(reader: Reader, id: number | null | undefined): number | null | undefined {
  return id == null ? id : connectedModel(reader, { id }).id;
}

export function connectedProvider(reader: Reader, input: RevisedInput): Provider {
  const provider = Providers.getRevised(reader, input);
  if (provider.removedAt === null) return provider;

  throw new InvalidStateError(`The provider ${provider.name} was removed. Connect one of its models to bring it back.`);
}

export function modelsOf(reader: Reader, providerId: number): Model[] {
  return Models.where(reader, and(eq(models.providerId, providerId), isConnected));
}
