import {
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
  type GraphQLFormattedError,
  getOperationAST,
} from "graphql";
import type { SubscribePayload } from "graphql-ws";
import { limits } from "../limits.ts";
import type { ApiContext, GraphqlServer } from "./graphql.ts";
import { maskError } from "./masking.ts";
import { bodyTooLarge } from "./refusal.ts";

type Run = (args: ExecutionArgs) => Promise<ExecutionResult | AsyncIterable<ExecutionResult>>;

/** Takes an operation through Yoga's own pipeline, so that what holds over HTTP holds over a socket. */
export async function prepareOperation(
  graphql: GraphqlServer,
  { services, actor }: ApiContext,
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

export function runPrepared(args: ExecutionArgs): ReturnType<Run> {
  return (args.rootValue as Run)(args);
}

/** A refusal carries an HTTP status, which means nothing on a socket. */
export function withoutStatus(error: GraphQLError): GraphQLFormattedError {
  const { http: _status, ...extensions } = error.extensions;

  return { ...error.toJSON(), extensions };
}
