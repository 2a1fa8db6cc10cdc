import { Client, type ClientOptions, fetchExchange, subscriptionExchange } from "@urql/core";
import type { Client as Socket } from "graphql-ws";
import { liveCache } from "./cache.ts";
import { createEventOrder } from "./event-order.ts";

/** A client whose cache follows the events that come over `socket`. It needs no DOM. */
export function createLiveClient(options: Omit<ClientOptions, "exchanges">, socket: Socket): Client {
  const { exchange, enqueue } = createEventOrder();

  const overSocket = subscriptionExchange({
    forwardSubscription: (request) => ({
      subscribe: (sink) => ({
        unsubscribe: socket.subscribe(
          { ...request, query: request.query ?? "" },
          {
            next: (result) => enqueue(() => sink.next(result as Parameters<typeof sink.next>[0])),
            error: (error) => enqueue(() => sink.error(error)),
            complete: () => enqueue(() => sink.complete()),
          },
        ),
      }),
    }),
  });

  return new Client({
    preferGetMethod: false,
    ...options,
    exchanges: [liveCache(), exchange, overSocket, fetchExchange],
  });
}
