import { type Client, formatDocument, type SubscriptionOperation } from "@urql/core";
import type { Sink } from "graphql-ws";
import { eventsQuery } from "./cache.ts";

/** Reads one page of events over HTTP, and tells `sink` of each as the subscription would have. */
export function pollEvents(http: Client, { variables }: SubscriptionOperation, sink: Sink<unknown>): () => void {
  const asking = http.query(formatDocument(eventsQuery), { after: variables?.after }).subscribe(({ data, error }) => {
    if (!data) return sink.error(error);

    for (const { node } of data.events.edges) sink.next({ data: { events: node } });
    sink.complete();
  });

  return asking.unsubscribe;
}
