import { GraphQLError } from "graphql";
import { limits } from "../limits.ts";

const STATUSES = {
  BAD_REQUEST: 400,
  FORBIDDEN: 403,
  REQUEST_ENTITY_TOO_LARGE: 413,
  SIZE_LIMIT: 400,
  DEPTH_LIMIT: 400,
  ALIAS_LIMIT: 400,
  COST_LIMIT: 400,
  RESULT_LIMIT: 400,
  RATE_LIMIT: 429,
  OPERATION_LIMIT: 429,
} as const;

/** Refuses an operation by name. Yoga takes `http` as the status, and does not send it. */
export function refusal(code: keyof typeof STATUSES, message: string, details: object = {}): GraphQLError {
  return new GraphQLError(message, { extensions: { code, ...details, http: { status: STATUSES[code] } } });
}

export function bodyTooLarge(): GraphQLError {
  return refusal(
    "REQUEST_ENTITY_TOO_LARGE",
    `The body limit is ${limits.maxRequestBytes} bytes. Send large files to /uploads.`,
  );
}
