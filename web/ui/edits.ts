import { type Accessor, createSignal, untrack } from "solid-js";
import { createStored, sharedSignal } from "./stored.ts";

export interface Edits<Values> {
  /** What the user typed, over what the server holds. */
  values: Accessor<Values>;
  set: <Name extends keyof Values>(name: Name) => (value: Values[Name]) => void;
  /** Only the fields that differ from the server's, so that saving cannot undo another tab's change to the rest. */
  changes: Accessor<Partial<Values>>;
  changed: Accessor<boolean>;
  discard: () => void;
  /** Forgets the edits once `send` gives a result, except for what was typed while it was on its way. */
  submit: <Result>(send: () => Promise<Result | undefined>) => Promise<Result | undefined>;
}

/** A form's unsaved state. Fields that the user has not touched go on following the server. */
export function createEdits<Values extends object>(saved: Accessor<Values>): Edits<Values> {
  return editsOver(saved, createSignal<Partial<Values>>({}));
}

/** Edits that this tab keeps under `name` while the user is elsewhere. A `secret` field stays in memory only. */
export function createKeptEdits<Values extends object>(
  name: string,
  saved: Accessor<Values>,
  secret?: keyof Values,
): Edits<Values> {
  const [kept, keep] = createStored<Partial<Values>>(`edits.${name}`, {}, sessionStorage);
  const [typed, setTyped] = sharedSignal(`typed.${name}`, kept());

  return editsOver(saved, [
    typed,
    (values) => {
      setTyped(() => values);
      keep(() => Object.fromEntries(Object.entries(values).filter(([field]) => field !== secret)) as Partial<Values>);
    },
  ]);
}

/** Those of `values` that are not the same in `others`. */
export function differingFields<Values extends object>(
  values: Partial<Values>,
  others: Partial<Values>,
): Partial<Values> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(others[name as keyof Values]);

  return Object.fromEntries(Object.entries(values).filter(differs)) as Partial<Values>;
}

function editsOver<Values extends object>(
  saved: Accessor<Values>,
  [typed, setTyped]: [Accessor<Partial<Values>>, (values: Partial<Values>) => void],
): Edits<Values> {
  const changes = () => differingFields(typed(), saved());

  async function submit<Result>(send: () => Promise<Result | undefined>): Promise<Result | undefined> {
    const sent = typed();
    const result = await send();
    if (result) setTyped(differingFields(typed(), sent));

    return result;
  }

  return {
    values: () => ({ ...saved(), ...typed() }),
    set: (name) => (value) => setTyped({ ...untrack(changes), [name]: value }),
    changes,
    changed: () => Object.keys(changes()).length > 0,
    discard: () => setTyped({}),
    submit,
  };
}
