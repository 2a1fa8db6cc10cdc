import { type CallSlots, createCallSlots } from "../agents/providers/call-slots.ts";
import type { Reader } from "../store/transaction.ts";
import { Providers } from "../tables/models.ts";

/** What is under way at each provider. */
export interface Traffic {
  slotsOf(providerId: number): CallSlots;
  /** Readiness checks, so that messages sent together share one and keep their order. */
  checks: Map<string, Promise<void>>;
  /** Calls back when a call starts or ends. Returns the way to stop. */
  onChange(listener: () => void): () => void;
}

export function createTraffic(reader: Reader): Traffic {
  const slots = new Map<number, CallSlots>();
  const listeners = new Set<() => void>();

  function tell(): void {
    for (const listener of listeners) listener();
  }

  return {
    checks: new Map(),
    slotsOf(id) {
      const found = slots.get(id) ?? createCallSlots(() => Providers.get(reader, id).maxConcurrentCalls, tell);
      slots.set(id, found);

      return found;
    },
    onChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
