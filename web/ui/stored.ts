import { makePersisted } from "@solid-primitives/storage";
import { createSignal, type Signal } from "solid-js";

const signals = new Map<string, unknown>();
const rereads = new Map<string | null, () => void>();

// Another tab's typing shows here too, or the next key pressed here would write over it.
addEventListener("storage", ({ key }) => rereads.get(key)?.());

/**
 * The page's one signal of this name. An answer can come after its form was left and opened again,
 * and what it does then must reach the form that is on screen.
 */
export function sharedSignal<Value>(name: string, initial: Value): Signal<Value> {
  if (!signals.has(name)) signals.set(name, createSignal(initial));

  return signals.get(name) as Signal<Value>;
}

/** A shared signal that outlasts a reload. For drafts and preferences, never for the server's data. */
export function createStored<Value>(name: string, initial: Value, storage: Storage = localStorage): Signal<Value> {
  const key = `wardroom.${name}`;
  const signal = sharedSignal(key, initial);

  function read(): Signal<Value> {
    if (storage.getItem(key) === null) signal[1](() => initial);
    const [value, setValue] = makePersisted<Value, Signal<Value>>(signal, { name: key, storage });

    return [value, setValue];
  }

  rereads.set(key, read);

  return read();
}
