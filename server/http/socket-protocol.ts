import type { IncomingHttpHeaders } from "node:http";
import { GraphQLError } from "graphql";
import { CloseCode, makeServer, type Server } from "graphql-ws";
import type { WebSocket } from "ws";
import { onRevoked } from "../access/tokens.ts";
import type { Services } from "../runs/services.ts";
import type { Actor } from "../store/transaction.ts";
import type { Access } from "./access.ts";
import type { Allowance } from "./allowance.ts";
import type { GraphqlServer } from "./graphql.ts";
import type { Guests } from "./guests.ts";
import { prepareOperation, runPrepared, withoutStatus } from "./socket-operation.ts";

export interface ProtocolOptions {
  graphql: GraphqlServer;
  access: Access;
  allowance: Allowance;
  guests: Guests;
  services: Services;
}

export interface Caller {
  socket: WebSocket;
  headers: IncomingHttpHeaders;
  /** Known from the first message on. */
  actor?: Actor;
  /** For each open operation, the way to tell the allowance that it has ended. */
  releases: Map<string, () => void>;
}

const CLOSE_GOING_AWAY = 1001;

/** graphql-ws with Wardroom's rules on who may connect and how much they may ask. */
export function createProtocol({ graphql, access, allowance, guests, services }: ProtocolOptions): Server<Caller> {
  return makeServer<Record<string, unknown>, Caller>({
    onConnect({ connectionParams, extra: caller }) {
      // A browser cannot set headers on a WebSocket, so the token may come in the first message.
      const offered = connectionParams?.authorization ?? connectionParams?.Authorization;
      const actor = access.identify(typeof offered === "string" ? { authorization: offered } : caller.headers);
      if (!actor) return false;

      const { socket } = caller;
      const unwatch = onRevoked(services.store, actor, () => socket.close(CloseCode.Forbidden, "Token revoked"));
      socket.once("close", unwatch);
      caller.actor = actor;
      if (connectionParams?.attach !== true) return true;

      const detach = guests.attach();
      if (detach) socket.once("close", detach);
      else socket.close(CLOSE_GOING_AWAY, "The server is stopping");

      return true;
    },
    onSubscribe({ extra: caller }, id, params) {
      // A client that ignores the closing handshake can still send.
      const { actor, socket } = caller;
      if (!actor || socket.readyState !== socket.OPEN) return [new GraphQLError("This connection is closing.")];

      const admission = allowance.admit(actor);
      if (admission instanceof GraphQLError) return [admission];

      release(caller, id);
      caller.releases.set(id, admission);
      return prepareOperation(graphql, { services, actor }, params);
    },
    execute: runPrepared,
    subscribe: runPrepared,
    onNext: (_context, _id, _params, _args, { errors, ...result }) =>
      errors && { ...result, errors: errors.map(withoutStatus) },
    onError({ extra: caller }, id, _params, errors) {
      release(caller, id);
      return errors.map(withoutStatus);
    },
    onComplete: ({ extra: caller }, id) => release(caller, id),
    onClose({ extra: caller }) {
      for (const id of caller.releases.keys()) release(caller, id);
    },
  });
}

function release({ releases }: Caller, id: string): void {
  releases.get(id)?.();
  releases.delete(id);
}
