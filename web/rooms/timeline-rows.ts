import { type Accessor, createMemo, createSignal } from "solid-js";

interface Rows {
  keys: string[];
  /** What came or went did so at the start. */
  shifted: boolean;
}

/** The virtual list knows rows by position and takes a change at one end only, so one at both is made in two steps. */
export function createRows(keys: Accessor<string[]>): Accessor<Rows> {
  const [step, takeStep] = createSignal(undefined, { equals: false });

  return createMemo<Rows>((earlier) => {
    step();
    const [now, before] = [keys(), earlier?.keys ?? []];
    const added = now.indexOf(before[0] ?? "");
    const removed = before.indexOf(now[0] ?? "");
    if (added <= 0 && removed <= 0) return { keys: now, shifted: false };

    const shifted = added > 0 ? [...now.slice(0, added), ...before] : before.slice(removed);
    if (shifted.length === now.length) return { keys: now, shifted: true };

    queueMicrotask(takeStep);
    return { keys: shifted, shifted: true };
  });
}
