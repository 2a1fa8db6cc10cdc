import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { GraphQLSchema } from "graphql";
import { ExpectedError, messageOf } from "../errors.ts";
import type { Services } from "../runs/services.ts";
import { createAccess } from "./access.ts";
import { createAllowance } from "./allowance.ts";
import { createGraphqlServer } from "./graphql.ts";
import { createGuests, type Guests } from "./guests.ts";
import { maskError } from "./masking.ts";
import { sendRefusal } from "./responses.ts";
import { createRouter } from "./routes.ts";
import { serveWebSockets } from "./websocket.ts";

export interface ListenOptions {
  schema: GraphQLSchema;
  services: Services;
  token: string;
  host: string;
  /** Zero takes any free port. */
  port: number;
  webFolder: string;
}

export interface HttpServer {
  url: string;
  guests: Guests;
  close(): Promise<void>;
}

export async function listen({ schema, services, token, host, port, webFolder }: ListenOptions): Promise<HttpServer> {
  const access = createAccess({ token, host, store: services.store });
  const graphql = createGraphqlServer(schema, services.log);
  const allowance = createAllowance();
  const route = createRouter({ graphql, access, allowance, services, webFolder });
  const guests = createGuests();

  const server = createServer((request, response) => {
    route(request, response).catch((error) => {
      const failure = maskError(error, services.log);
      if (response.headersSent) response.destroy();
      else sendRefusal(response, failure);
    });
  });
  const closeWebSockets = serveWebSockets({ server, graphql, access, allowance, guests, services });

  await bind(server, host, port);

  return {
    url: `http://${reachableHost(host)}:${(server.address() as AddressInfo).port}`,
    guests,
    async close() {
      closeWebSockets();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

async function bind(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new ExpectedError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
    );
  }
}

function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";

  return isIPv6(host) ? `[${host}]` : host;
}
