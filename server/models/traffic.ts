import { type CallSlots, createCallSlots } from "../agents/providers/call-slots.ts";
import type { Provider } from "../tables/models.ts";

/** The calls under way at each provider. */
export interface Traffic {
  slotsOf(provider: Provider): CallSlots;
}

export function createTraffic(): Traffic {
  const limits = new Map<number, number>();
  const slots = new Map<number, CallSlots>();

  return {
    slotsOf({ id, maxConcurrentCalls }) {
      const found =
        slots.get(id) ??
        createCallSlots(
          () => limits.get(id) ?? 1,
          () => {},
        );

      limits.set(id, maxConcurrentCalls);
      slots.set(id, found);

      return found;
    },
  };
}
