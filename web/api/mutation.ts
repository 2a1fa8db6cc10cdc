import { type Accessor, createSignal, untrack } from "solid-js";
import { graphql } from "../generated/gql.ts";
import { createStored, sharedSignal } from "../ui/stored.ts";
import { describeFailure, directClient } from "./clients.ts";
import { type Document, parsed } from "./document.ts";

graphql(`
  fragment Refusal on Error {
    message
  }
`);

type Success<Result> = Exclude<Result, { __typename: `${string}Error` }>;

export interface Attempt {
  pending: Accessor<boolean>;
  error: Accessor<string | undefined>;
  /** For when its cause has gone. */
  forgetError: () => void;
  /** Rises with each run of any mutation, and is 0 before the first. */
  turn: Accessor<number>;
}

export interface Mutation<Input, Result> extends Attempt {
  /** Gives undefined when it failed, and `error` then says why. */
  run: (input: Omit<Input, "idempotencyKey">) => Promise<Success<Result> | undefined>;
  /** The input that is on its way, so that of several buttons only the one that was pressed looks busy. */
  sending: Accessor<Omit<Input, "idempotencyKey"> | undefined>;
}

/** An attempt that got no answer may have been carried out, so its repetition uses the same key. */
type Unanswered = { fingerprint: string; idempotencyKey: string } | null;

let turns = 0;

/** For controls that share one line for errors: what the user tried last speaks, and an older failure gives way. */
export function latestError(...attempts: Attempt[]): string | undefined {
  return attempts.toSorted((one, other) => other.turn() - one.turn())[0]?.error();
}

/**
 * For a document of the form `mutation ($input: …) { result: field(input: $input) { __typename ...Refusal } }`.
 * Give a `name` where the input is a draft that outlasts its form. The attempt then does too, so that a form which is
 * opened again cannot send it twice. Such an input is stored, and must hold no secret.
 */
export function createMutation<Input, Result extends { __typename: string; message?: string }>(
  document: Document<{ result: Result }, { input: Input }>,
  name?: string,
): Mutation<Input, Result> {
  const [running, setRunning] = name ? sharedSignal(`running.${name}`, 0) : createSignal(0);
  const [error, setError] = name
    ? sharedSignal<string | undefined>(`error.${name}`, undefined)
    : createSignal<string>();
  const [last, setLast] = createSignal<{ turn: number; input: Omit<Input, "idempotencyKey"> }>();
  const [unanswered, setUnanswered] = name
    ? createStored<Unanswered>(`unanswered.${name}`, null, sessionStorage)
    : createSignal<Unanswered>(null);

  // A form that is opened again shows only what fails from now on.
  setError(undefined);

  async function run(input: Omit<Input, "idempotencyKey">): Promise<Success<Result> | undefined> {
    const fingerprint = JSON.stringify(input);
    // The same words sent while the first are on their way are a second message.
    const earlier = untrack(() => (running() === 0 ? unanswered() : null));
    const idempotencyKey = earlier?.fingerprint === fingerprint ? earlier.idempotencyKey : randomKey();

    // Already now, since the page may be reloaded before the answer.
    setUnanswered({ fingerprint, idempotencyKey });
    setError(undefined);
    setLast({ turn: ++turns, input });
    setRunning((count) => count + 1);
    const answer = await directClient.mutation(parsed(document), { input: { ...input, idempotencyKey } as Input });
    setRunning((count) => count - 1);

    const result = answer.data?.result;
    setUnanswered(result ? null : { fingerprint, idempotencyKey });
    if (result && !result.__typename.endsWith("Error")) return result as Success<Result>;

    setError(answer.error ? describeFailure(answer.error) : result?.message);
    return undefined;
  }

  return {
    run,
    error,
    pending: () => running() > 0,
    sending: () => (running() > 0 ? last()?.input : undefined),
    forgetError: () => setError(undefined),
    turn: () => last()?.turn ?? 0,
  };
}

// crypto.randomUUID is missing on plain HTTP other than localhost.
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
