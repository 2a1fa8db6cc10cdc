import { type Probe, probe } from "../agents/providers/connection-check.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Model, Models, type Provider, Providers, type ReadinessState } from "../tables/models.ts";
import { isConnected, modelsOf } from "./connected.ts";
import { endpointOf } from "./endpoints.ts";

export interface Readiness {
  state: ReadinessState;
  reason: string | null;
}

type Changes = Partial<Pick<Model, "checkState" | "checkReason" | "busy" | "contextTokens">>;

const unchecked: Changes = { checkState: "UNKNOWN", checkReason: null };

export function readinessOf({ checkState, checkReason, busy }: Model): Readiness {
  if (busy && checkState !== "UNAVAILABLE") {
    return { state: "BUSY", reason: "New work waits its turn at the provider." };
  }

  return { state: checkState, reason: checkReason };
}

/** Asks a provider for its list of models, which starts no inference, and records what that says of each. */
export function checkProvider(services: Services, provider: Provider): Promise<void> {
  const { store, traffic } = services;
  const key = `${provider.id}.${provider.revision}`;

  async function check(): Promise<void> {
    const answer = await probe(endpointOf(services, provider), limits.readinessCheckMs);

    // An answer to the old key says nothing of a new one.
    if (Providers.get(store, provider.id).revision !== provider.revision) return;

    record(services, modelsOf(store, provider.id), (model) => findings(provider, model, answer));
  }

  const underWay = traffic.checks.get(key) ?? check().finally(() => traffic.checks.delete(key));
  traffic.checks.set(key, underWay);

  return underWay;
}

export function forgetChecks(tx: Transaction, providerId: number): void {
  for (const { id } of modelsOf(tx, providerId)) Models.update(tx, id, unchecked, "model.updated");
}

/** Forgets what an earlier server saw, and keeps `busy` current. Returns the way to stop. */
export function watchReadiness(services: Services): () => void {
  const { store, traffic, log } = services;
  const everyModel = () => Models.where(store, isConnected);
  let timer: NodeJS.Timeout | undefined;

  function sample(): void {
    timer = undefined;

    try {
      record(services, everyModel(), (model) => ({ busy: traffic.slotsOf(model.providerId).isFull() }));
    } catch (error) {
      log.error({ err: error }, "The providers' load could not be recorded");
    }
  }

  record(services, everyModel(), () => ({ ...unchecked, busy: false }));

  // Sampled, since a local provider fills and empties with every call, and each write is a disk sync.
  const unsubscribe = traffic.onChange(() => {
    timer ??= setTimeout(sample, limits.busySampleMs);
  });

  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

function findings(provider: Provider, model: Model, answer: Probe): Changes {
  if (answer.state === "UNKNOWN") {
    return {
      checkState: "UNKNOWN",
      checkReason: `${provider.name} does not list its models, so only a call can tell.`,
    };
  }
  if (answer.state !== "READY") return { checkState: answer.state, checkReason: answer.failure.message };

  // Providers answer to aliases that they do not list, so a missing name proves nothing.
  const listed = answer.models.find(({ name }) => name === model.name || name === `${model.name}:latest`);
  if (!listed) {
    return { checkState: "UNKNOWN", checkReason: `${provider.name} answers, but does not list ${model.name}.` };
  }

  const contextTokens = model.contextSetByUser ? model.contextTokens : (listed.contextTokens ?? model.contextTokens);

  return { checkState: "READY", checkReason: null, contextTokens };
}

/** Writes only what differs. */
function record({ store }: Services, rows: Model[], changesOf: (model: Model) => Changes): void {
  const updates = rows
    .map((model) => ({ model, changes: changesOf(model) }))
    .filter(({ model, changes }) =>
      Object.entries(changes).some(([name, value]) => model[name as keyof Changes] !== value),
    );
  if (updates.length === 0) return;

  store.writer({ kind: "SERVER" }).commit((tx) => {
    for (const { model, changes } of updates) Models.update(tx, model.id, changes, "model.updated");
  });
}
