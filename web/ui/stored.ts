import { makePersisted } from "@solid-primitives/storage";
import { createSignal, type Signal } from "solid-js";

/** A signal that outlasts a reload. For drafts and preferences, never for the server's data. */
export function createStored<Value>(name: string, initial: Value, storage: Storage = localStorage): Signal<Value> {
  const [value, setValue] = makePersisted<Value, Signal<Value>>(createSignal(initial), {
    name: `wardroom.${name}`,
    storage,
  });

  return [value, setValue];
}
