import type { GraphQLSchema } from "graphql";
import { createYoga, type YogaServerInstance } from "graphql-yoga";
import type { Logger } from "pino";
import type { Services } from "../runs/services.ts";
import type { Actor } from "../store/transaction.ts";
import { maskError } from "./masking.ts";
import { operationLimits } from "./operation-limits.ts";
import { readScope } from "./read-scope.ts";
import { requestBody } from "./request-body.ts";
import { sharedResults } from "./shared-results.ts";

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
    maxRequestBodySize: false,
    plugins: [requestBody, operationLimits, readScope, sharedResults],
    maskedErrors: { maskError: (error) => maskError(error, log) },
  });
}
