import { onTestFinished } from "vitest";
import { limits } from "../../server/limits.ts";

/** Changes limits in this process, until the test ends. */
export function useLimits(changes: Partial<Record<keyof typeof limits, number>>): void {
  const before = { ...limits };

  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, before));
}
