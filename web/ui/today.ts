import { createSignal } from "solid-js";

export function dayOf(at: string | number): string {
  return new Date(at).toDateString();
}

const [today, setToday] = createSignal(dayOf(Date.now()));

// A page stays open past midnight, and a timer set for then would be late after the machine has slept.
setInterval(() => setToday(dayOf(Date.now())), 10_000);

export { today };
