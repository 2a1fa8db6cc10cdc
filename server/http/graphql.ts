import { randomUUID } from "node:crypto";
import { GraphQLError, type GraphQLSchema } from "graphql";
import { createYoga, type YogaServerInstance } from "graphql-yoga";
import type { Logger } from "pino";
import { RepositoryError } from "../../git-engine/errors.ts";
import { ExpectedError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Services } from "../services.ts";
import type { Actor } from "../store/transaction.ts";

/** What resolvers are given. */
export interface ApiContext {
  services: Services;
  actor: Actor;
}

export type GraphqlServer = YogaServerInstance<ApiContext, object>;

export function createGraphqlServer(schema: GraphQLSchema, log: Logger): GraphqlServer {
  return createYoga<ApiContext>({
    schema,
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
    logging: false,
    maxRequestBodySize: limits.maxRequestBytes,
    maskedErrors: { maskError: (error) => maskError(error, log) },
  });
}

function maskError(error: unknown, log: Logger): Error {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  const place = { nodes: located?.nodes, path: located?.path };

  if (cause instanceof GraphQLError) return located ?? cause;
  if (cause instanceof ExpectedError || cause instanceof RepositoryError) {
    return new GraphQLError(cause.message, { ...place, extensions: { code: "BAD_REQUEST" } });
  }

  const errorId = randomUUID();
  log.error({ err: cause, errorId }, "A request failed unexpectedly");

  return new GraphQLError(`Unexpected error (${errorId} in the server's log).`, {
    ...place,
    extensions: { code: "INTERNAL_SERVER_ERROR", errorId },
  });
}
