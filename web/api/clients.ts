import { Client, type CombinedError, fetchExchange } from "@urql/core";
import { createClient } from "graphql-ws";
import { createLiveClient } from "../live/client.ts";

const url = "/graphql";

// The library would retry with the first cursor; connection.ts retries with the latest.
export const socket = createClient({ url: `${location.origin.replace(/^http/, "ws")}${url}`, retryAttempts: 0 });

export const cachedClient = createLiveClient({ url }, socket);

/** Mutations pass the cache by. Their events update it, in order, and a slow answer cannot undo a later event. */
export const directClient = new Client({ url, preferGetMethod: false, exchanges: [fetchExchange] });

export function describeFailure(error: CombinedError): string {
  if (error.response?.status === 401) return "You are signed out. Open the link that wardroom serve printed.";

  return (
    error.graphQLErrors[0]?.message ?? "The server did not answer. Check that Wardroom is running, then try again."
  );
}
