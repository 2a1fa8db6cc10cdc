import { randomUUID } from "node:crypto";
import { GraphQLError } from "graphql";
import type { Logger } from "pino";
import { RepositoryError } from "../../git-engine/errors.ts";
import { nameDiskFault } from "../disk-faults.ts";
import { ExpectedError, ForbiddenError, InvalidInputError, NotFoundError, StorageError } from "../errors.ts";
import { limits } from "../limits.ts";
import { refusal } from "./refusal.ts";

/** Gives an expected failure its code. Any other is a bug: the client gets only an id, and the log the rest. */
export function maskError(error: unknown, log: Logger): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = nameDiskFault(located?.originalError ?? error);
  const place = { nodes: located?.nodes, path: located?.path };

  if (cause instanceof GraphQLError) return shortened(located ?? cause);
  if (cause instanceof ForbiddenError)
    return refusal("FORBIDDEN", cause.message, { requiredScope: cause.requiredScope?.toUpperCase() });
  if (cause instanceof ExpectedError || cause instanceof RepositoryError)
    return new GraphQLError(cause.message, { ...place, extensions: extensionsOf(cause) });

  const errorId = randomUUID();
  log.error({ err: cause, errorId }, "A request failed unexpectedly");

  return new GraphQLError(`Unexpected error (${errorId} in the server's log).`, {
    ...place,
    extensions: { code: "INTERNAL_SERVER_ERROR", errorId },
  });
}

/** graphql quotes a bad variable whole in each of its errors, and gives the reason after it. */
function shortened(error: GraphQLError): GraphQLError {
  const { message, nodes, source, positions, path, extensions } = error;
  if (message.length <= limits.maxErrorChars) return error;

  const half = limits.maxErrorChars / 2;
  const ends = `${message.slice(0, half)}…${message.slice(-half)}`.toWellFormed();

  return new GraphQLError(ends, { nodes, source, positions, path, extensions });
}

function extensionsOf(failure: Error): Record<string, string> {
  if (failure instanceof InvalidInputError) return { code: "INVALID_INPUT", field: failure.field };
  if (failure instanceof StorageError) return { code: "STORAGE" };
  if (failure instanceof RepositoryError) return { code: "REPOSITORY", reason: failure.code };

  return { code: failure instanceof NotFoundError ? "NOT_FOUND" : "INVALID_STATE" };
}
