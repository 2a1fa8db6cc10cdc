import { type Client, formatDocument } from "@urql/core";
import type { Sink } from "graphql-ws";
import { eventsQuery } from "./cache.ts";

export interface Polling {
  after: string;
  /** The server answered, whether or not it had news. */
  onAnswer(): void;
}

const intervalMs = 3000;

/** Reads events over HTTP, a page at a time, and tells `sink` of each as the socket would have. Returns the way to stop. */
export function pollEvents(http: Client, { after, onAnswer }: Polling, sink: Sink<unknown>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asking: { unsubscribe(): void } | undefined;

  function ask(cursor: string): void {
    asking = http.query(formatDocument(eventsQuery), { after: cursor }).subscribe(({ data, error }) => {
      if (!data) return sink.error(error);

      const { edges, pageInfo } = data.events;
      onAnswer();
      for (const { node } of edges) sink.next({ data: { events: node } });

      timer = setTimeout(ask, pageInfo.hasNextPage ? 0 : intervalMs, edges.at(-1)?.node.cursor ?? cursor);
    });
  }

  ask(after);

  return () => {
    clearTimeout(timer);
    asking?.unsubscribe();
  };
}
