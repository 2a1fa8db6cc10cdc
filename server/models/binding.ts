import type { Endpoint } from "../agents/providers/endpoint.ts";
import type { Services } from "../runs/services.ts";
import type { Profile } from "../tables/agents.ts";
import { type Model, Providers } from "../tables/models.ts";
import { connectedModel } from "./connected.ts";
import { endpointOf } from "./endpoints.ts";

/** A profile's model, and how to reach it now. */
export function modelOf(services: Services, { modelId, name }: Profile): { endpoint: Endpoint; model: Model } {
  if (modelId === null) throw new Error(`${name} brings its own model.`);

  const model = connectedModel(services.store, { id: modelId });
  return { endpoint: endpointOf(services, Providers.get(services.store, model.providerId)), model };
}
