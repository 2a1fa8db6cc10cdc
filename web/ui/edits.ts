import { type Accessor, createSignal } from "solid-js";

interface Edits<Values> {
  /** What the user typed, over what the server holds. */
  values: Accessor<Values>;
  set: <Name extends keyof Values>(name: Name) => (value: Values[Name]) => void;
  /** Only the fields that differ from the server's, so that saving cannot undo another tab's change to the rest. */
  changes: Accessor<Partial<Values>>;
  changed: Accessor<boolean>;
  discard: () => void;
}

/** A form's unsaved state. Fields that the user has not touched go on following the server. */
export function createEdits<Values extends object>(saved: Accessor<Values>): Edits<Values> {
  const [typed, setTyped] = createSignal<Partial<Values>>({});

  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(saved()[name as keyof Values]);
  const changes = () => Object.fromEntries(Object.entries(typed()).filter(differs)) as Partial<Values>;

  return {
    values: () => ({ ...saved(), ...typed() }),
    set: (name) => (value) => setTyped((earlier) => ({ ...earlier, [name]: value })),
    changes,
    changed: () => Object.keys(changes()).length > 0,
    discard: () => setTyped({}),
  };
}
