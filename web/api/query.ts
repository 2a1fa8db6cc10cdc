import type { AnyVariables, RequestPolicy } from "@urql/core";
import { type Accessor, batch, createComputed, createMemo, createSignal, on, onCleanup, untrack } from "solid-js";
import { cachedClient, describeFailure } from "./clients.ts";
import { connectionStatus } from "./connection.ts";
import { type Document, parsed } from "./document.ts";
import { reusing } from "./reuse.ts";

export interface Query<Result> {
  /** The latest answer. It stays while other variables load, and when a later attempt fails. */
  data: Accessor<Result | undefined>;
  error: Accessor<string | undefined>;
  fetching: Accessor<boolean>;
  refetch: () => void;
}

/** Reads from the cache and follows it. While `variables` gives undefined, nothing is asked. */
export function createQuery<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: Accessor<NoInfer<Variables> | undefined>,
  requestPolicy: RequestPolicy = "cache-first",
): Query<Result> {
  const [data, setData] = createSignal<Result>();
  const [error, setError] = createSignal<string>();
  const [fetching, setFetching] = createSignal(false);
  const current = createMemo(variables, undefined, { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  let subscription: { unsubscribe(): void } | undefined;

  function ask(policy: RequestPolicy): void {
    const asked = untrack(current);
    subscription?.unsubscribe();
    setFetching(asked !== undefined);
    if (asked === undefined) return;

    subscription = cachedClient.query(parsed(document), asked, { requestPolicy: policy }).subscribe((result) =>
      batch(() => {
        if (result.data) setData((earlier) => reusing(earlier, result.data));
        setError(result.error && describeFailure(result.error));
        // The cache marks a failed answer as stale, and may never ask again.
        setFetching(result.stale && !result.error);
      }),
    );
  }

  const refetch = () => ask("network-only");

  createComputed(on(current, () => ask(requestPolicy)));
  createComputed(on(connectionStatus, (status) => status === "live" && error() && refetch(), { defer: true }));
  onCleanup(() => subscription?.unsubscribe());

  return { data, error, fetching, refetch };
}
