import { type Client, formatDocument, stringifyDocument } from "@urql/core";
import type { Sink } from "graphql-ws";
import { eventsQuery } from "./cache.ts";

export interface Polling {
  after: string;
  /** The server answered, whether or not it had news. */
  onAnswer(): void;
}

interface EventPage {
  events: { edges: { node: { cursor: string } }[]; pageInfo: { hasNextPage: boolean } };
}

const intervalMs = 3000;

/** Reads events over HTTP, a page at a time, and tells `sink` of each as the socket would have. Returns the way to stop. */
export function pollEvents(http: Client, { after, onAnswer }: Polling, sink: Sink<unknown>): () => void {
  // The cache needs each object's type. Given as a document, this would be taken for the original, which asks for none.
  const query = stringifyDocument(formatDocument(eventsQuery));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  async function ask(cursor: string): Promise<void> {
    const { data, error } = await http.query<EventPage>(query, { after: cursor });
    if (isStopped) return;
    if (!data) return sink.error(error);

    const { edges, pageInfo } = data.events;
    timer = setTimeout(ask, pageInfo.hasNextPage ? 0 : intervalMs, edges.at(-1)?.node.cursor ?? cursor);

    onAnswer();
    for (const { node } of edges) sink.next({ data: { events: node } });
  }

  void ask(after);

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
