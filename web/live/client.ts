import { Client, type ClientOptions, type Exchange, fetchExchange, subscriptionExchange } from "@urql/core";
import type { Sink, Client as Socket } from "graphql-ws";
import { liveCache } from "./cache.ts";
import { createEventOrder } from "./event-order.ts";
import { withoutFailedAnswers } from "./failed-answers.ts";
import { pollEvents } from "./polling.ts";
import { renewed } from "./renewal.ts";

/** A client whose cache follows the events that come over `socket`. A subscription with `polling` in its context reads them over HTTP instead. It needs no DOM. */
export function createLiveClient(
  options: Omit<ClientOptions, "exchanges">,
  socket: Socket,
  cache: Exchange = renewed(liveCache),
): Client {
  const { exchange, enqueue } = createEventOrder();

  const http = new Client({ preferGetMethod: false, ...options, exchanges: [fetchExchange] });

  const overSocket = subscriptionExchange({
    forwardSubscription: (request, { context }) => ({
      subscribe(sink) {
        const inOrder: Sink<unknown> = {
          next: (result) => enqueue(() => sink.next(result as Parameters<typeof sink.next>[0])),
          error: (error) => enqueue(() => sink.error(error)),
          complete: () => enqueue(() => sink.complete()),
        };

        return {
          unsubscribe: context.polling
            ? pollEvents(http, context.polling, inOrder)
            : socket.subscribe({ ...request, query: request.query ?? "" }, inOrder),
        };
      },
    }),
  });

  return new Client({
    preferGetMethod: false,
    ...options,
    exchanges: [cache, withoutFailedAnswers, exchange, overSocket, fetchExchange],
  });
}
