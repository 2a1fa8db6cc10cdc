import type { IncomingMessage, Server } from "node:http";
import { type ExecutionArgs, type execute, GraphQLError, type subscribe } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { messageOf } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Services } from "../services.ts";
import type { Actor } from "../store/transaction.ts";
import type { Access } from "./access.ts";
import type { GraphqlServer } from "./graphql.ts";
import type { Guests } from "./guests.ts";

export interface WebSocketOptions {
  server: Server;
  graphql: GraphqlServer;
  access: Access;
  guests: Guests;
  services: Services;
}

type Enveloped = { execute: typeof execute; subscribe: typeof subscribe };

const CLOSE_GOING_AWAY = 1001;

/** Serves graphql-ws through Yoga's own pipeline, so that what holds over HTTP holds here. Returns the way to close. */
export function serveWebSockets({ server, graphql, access, guests, services }: WebSocketOptions): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.maxRequestBytes });

  server.on("upgrade", (request: IncomingMessage, socket, head) => {
    if (access.refusal(request.headers) !== null || request.url?.split("?")[0] !== "/graphql") {
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }

    sockets.handleUpgrade(request, socket, head, (client) => sockets.emit("connection", client, request));
  });

  useServer<Record<string, unknown>, { actor: Actor }>(
    {
      onConnect({ connectionParams, extra }) {
        // A browser cannot set headers on a WebSocket, so the token may come in the first message.
        const offered = connectionParams?.authorization ?? connectionParams?.Authorization;
        const actor = access.identify(typeof offered === "string" ? { authorization: offered } : extra.request.headers);
        if (!actor) return false;

        extra.actor = actor;
        if (connectionParams?.attach !== true) return true;

        const detach = guests.attach();
        if (detach) extra.socket.once("close", detach);
        else extra.socket.close(CLOSE_GOING_AWAY, "The server is stopping");

        return true;
      },
      async onSubscribe({ extra }, _id, params) {
        const { schema, parse, validate, contextFactory, execute, subscribe } = graphql.getEnveloped({
          services,
          actor: extra.actor,
          params,
        });

        try {
          const document = parse(params.query);
          const errors = validate(schema, document);
          if (errors.length > 0) return errors;

          const { operationName, variables: variableValues } = params;
          const contextValue = await contextFactory();
          return { schema, document, operationName, variableValues, contextValue, rootValue: { execute, subscribe } };
        } catch (error) {
          return [error instanceof GraphQLError ? error : new GraphQLError(messageOf(error))];
        }
      },
      execute: (args: ExecutionArgs) => (args.rootValue as Enveloped).execute(args),
      subscribe: (args: ExecutionArgs) => (args.rootValue as Enveloped).subscribe(args),
    },
    sockets,
  );

  return () => {
    for (const client of sockets.clients) client.terminate();
    sockets.close();
  };
}
