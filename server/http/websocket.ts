import type { IncomingMessage, Server } from "node:http";
import {
  type ExecutionArgs,
  type ExecutionResult,
  GraphQLError,
  type GraphQLFormattedError,
  getOperationAST,
} from "graphql";
import { CloseCode, type SubscribePayload } from "graphql-ws";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { onRevoked } from "../access/tokens.ts";
import { limits } from "../limits.ts";
import type { Services } from "../services.ts";
import type { Actor } from "../store/transaction.ts";
import type { Access } from "./access.ts";
import type { Allowance } from "./allowance.ts";
import type { GraphqlServer } from "./graphql.ts";
import type { Guests } from "./guests.ts";
import { maskError } from "./masking.ts";
import { bodyTooLarge } from "./refusal.ts";

export interface WebSocketOptions {
  server: Server;
  graphql: GraphqlServer;
  access: Access;
  allowance: Allowance;
  guests: Guests;
  services: Services;
}

type Caller = { actor: Actor; releases: Map<string, () => void> };
type Run = (args: ExecutionArgs) => Promise<ExecutionResult | AsyncIterable<ExecutionResult>>;

const CLOSE_GOING_AWAY = 1001;

/** Serves graphql-ws through Yoga's own pipeline, so that what holds over HTTP holds here. Returns the way to close. */
export function serveWebSockets(options: WebSocketOptions): () => void {
  const { server, access, allowance, guests, services } = options;
  // A frame past `maxPayload` closes the socket. The room above the limit lets most be refused by name instead.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * limits.maxRequestBytes });

  server.on("upgrade", (request: IncomingMessage, socket, head) => {
    if (access.refusal(request.headers) !== null || request.url?.split("?")[0] !== "/graphql") {
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }

    sockets.handleUpgrade(request, socket, head, (client) => {
      // Subscriptions wait for the socket, but answers do not: one who asks on and never reads would pile them up.
      client.on("message", () => client.bufferedAmount > limits.maxUnreadBytes && client.terminate());
      sockets.emit("connection", client, request);
    });
  });

  function release({ releases }: Partial<Caller>, id: string): void {
    releases?.get(id)?.();
    releases?.delete(id);
  }

  useServer<Record<string, unknown>, Caller>(
    {
      onConnect({ connectionParams, extra }) {
        // A browser cannot set headers on a WebSocket, so the token may come in the first message.
        const offered = connectionParams?.authorization ?? connectionParams?.Authorization;
        const actor = access.identify(typeof offered === "string" ? { authorization: offered } : extra.request.headers);
        if (!actor) return false;

        const { socket } = extra;
        const caller: Caller = Object.assign(extra, { actor, releases: new Map() });
        const unwatch = onRevoked(services.store, actor, () => socket.close(CloseCode.Forbidden, "Token revoked"));
        socket.once("close", () => {
          unwatch();
          for (const id of caller.releases.keys()) release(caller, id);
        });
        if (connectionParams?.attach !== true) return true;

        const detach = guests.attach();
        if (detach) socket.once("close", detach);
        else socket.close(CLOSE_GOING_AWAY, "The server is stopping");

        return true;
      },
      onSubscribe({ extra }, id, params) {
        const { actor, releases, socket } = extra;
        // A client that ignores the closing handshake can still send.
        if (!actor || socket.readyState !== socket.OPEN) return [new GraphQLError("This connection is closing.")];

        const admission = allowance.admit(actor);
        if (admission instanceof GraphQLError) return [admission];

        release(extra, id);
        releases?.set(id, admission);
        return prepare(options, actor, params);
      },
      execute: (args) => (args.rootValue as Run)(args) as Promise<ExecutionResult>,
      subscribe: (args) => (args.rootValue as Run)(args),
      onNext: (_context, _id, _params, _args, { errors, ...result }) =>
        errors && { ...result, errors: errors.map(sent) },
      onError({ extra }, id, _params, errors) {
        release(extra, id);
        return errors.map(sent);
      },
      onComplete: ({ extra }, id) => release(extra, id),
    },
    sockets,
  );

  return () => {
    for (const client of sockets.clients) client.terminate();
    sockets.close();
  };
}

async function prepare(
  { graphql, services }: WebSocketOptions,
  actor: Actor,
  params: SubscribePayload,
): Promise<ExecutionArgs | readonly GraphQLError[]> {
  if (Buffer.byteLength(JSON.stringify(params)) > limits.maxRequestBytes) return [bodyTooLarge()];

  const enveloped = graphql.getEnveloped({ services, actor, params });
  const { operationName, variables: variableValues } = params;

  try {
    const document = enveloped.parse(params.query);
    const errors = enveloped.validate(enveloped.schema, document);
    if (errors.length > 0) return errors;

    const isSubscription = getOperationAST(document, operationName)?.operation === "subscription";
    const run: Run = async (args) => {
      try {
        return await (isSubscription ? enveloped.subscribe(args) : enveloped.execute(args));
      } catch (error) {
        // graphql-ws would answer a thrown refusal by closing the socket.
        return { errors: [maskError(error, services.log)] };
      }
    };

    const contextValue = await enveloped.contextFactory();
    return { schema: enveloped.schema, document, operationName, variableValues, contextValue, rootValue: run };
  } catch (error) {
    return [maskError(error, services.log)];
  }
}

/** An error without the HTTP status that it carries for Yoga. */
function sent(error: GraphQLError): GraphQLFormattedError {
  const { http: _status, ...extensions } = error.extensions;

  return { ...error.toJSON(), extensions };
}
