import { APICallError } from "@ai-sdk/provider";
import { ModelError, messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { type Endpoint, withoutKey } from "./endpoint.ts";

/** A failure that the same call may not meet again. */
export class PassingModelError extends ModelError {
  constructor(
    message: string,
    /** How long the provider asked us to wait. */
    readonly waitMs: number | null = null,
  ) {
    super(message);
  }
}

/** The conversation does not fit the model's context window. */
export class ContextOverflowError extends ModelError {}

interface Refusal {
  status: number;
  body: string;
  headers: Record<string, string>;
}

const MAX_QUOTED_CHARS = 300;
const OVERFLOW =
  /exceed_context_size|context[_ ](length|size|window|limit)|request_too_large|prompt is too long|input token count|maximum prompt length/i;
const GOOGLE_RETRY_DELAY = /"retryDelay":\s*"([\d.]+)s"/;
const EMPTY_BALANCE = /credit balance/i;
/** Google names a short delay even when the day's quota is gone. */
const SPENT_WHATEVER_THE_DELAY = /insufficient_quota|"quotaId":\s*"\w*PerDay/;
const SPENT_QUOTA = /quota|\bcredits?\b|\bbalance\b/i;
/** Google speaks of quota also when it is only busy, or when a minute's limit is reached. */
const PASSING_QUOTA = /e\.g\. check quota|per[ _]?minute|try again later/i;

/** Says what a provider's SDK or the network threw, in words that the user can act on. */
export function failureOf(endpoint: Endpoint, error: unknown, modelName: string | null): ModelError {
  if (error instanceof ModelError) {
    return error;
  }

  if (APICallError.isInstance(error) && error.statusCode !== undefined && error.statusCode >= 300) {
    const refusal = { status: error.statusCode, body: error.responseBody ?? "", headers: error.responseHeaders ?? {} };

    return refusalFailure(endpoint, refusal, modelName);
  }

  const message =
    `${endpoint.name} could not be reached at ${addressOf(endpoint)}: ${quoted(endpoint, rootCauseOf(error))} ` +
    "Check the address, and that the server is running.";

  return APICallError.isInstance(error) ? new PassingModelError(message) : new ModelError(message);
}

/** A reply had begun, and then the connection went or the provider sent an error in its place. */
export function brokenReplyFailure(endpoint: Endpoint, error: unknown): ModelError {
  if (error instanceof ModelError) {
    return error;
  }

  const cause = error instanceof Error ? rootCauseOf(error) : JSON.stringify({ error: innermost(error) });

  return !(error instanceof Error) && OVERFLOW.test(cause)
    ? overflowFailure(endpoint, cause)
    : new PassingModelError(`The reply from ${endpoint.name} broke off: ${quoted(endpoint, cause)}`);
}

export function refusalFailure(endpoint: Endpoint, refusal: Refusal, modelName: string | null): ModelError {
  const { status, body } = refusal;
  const answer = `It answered ${status}${body.trim() ? `: ${quoted(endpoint, body)}` : "."}`;

  if (isKeyRefusal(status, body)) {
    // What a provider says here often quotes part of the key, so a 401's words are left out.
    const safeAnswer = status === 401 ? "It answered 401." : answer;

    return new ModelError(
      endpoint.apiKey
        ? `${endpoint.name} refused ${endpoint.keySource ?? "the API key"}. Check that key. ${safeAnswer}`
        : `${endpoint.name} needs an API key, and none is set. Add one. ${answer}`,
    );
  }

  if (status === 404 || status === 405) {
    const model = modelName === null ? "" : `, and that it serves a model named "${modelName}"`;

    return new ModelError(
      `${endpoint.name} found nothing at ${addressOf(endpoint)}. Check the address, which usually ends in /v1${model}. ${answer}`,
    );
  }

  const waitMs = retryAfterMs(refusal.headers["retry-after"] ?? GOOGLE_RETRY_DELAY.exec(body)?.[1]);
  const isSpent =
    SPENT_WHATEVER_THE_DELAY.test(body) || (waitMs === null && SPENT_QUOTA.test(body) && !PASSING_QUOTA.test(body));

  if (status === 402 || (status === 400 && EMPTY_BALANCE.test(body)) || (status === 429 && isSpent)) {
    return new ModelError(`The quota at ${endpoint.name} is spent. Add credit, or choose another model. ${answer}`);
  }
  if (status !== 429 && OVERFLOW.test(body)) {
    return overflowFailure(endpoint, body);
  }
  if (status !== 408 && status !== 429 && status < 500) {
    return new ModelError(`${endpoint.name} refused the request. ${answer}`);
  }

  const problem = status === 429 ? `${endpoint.name} is limiting requests.` : `${endpoint.name} failed.`;

  return waitMs !== null && waitMs > limits.maxRetryWaitMs
    ? new ModelError(`${problem} Try again in ${Math.ceil(waitMs / 60_000)} minutes, as it asks. ${answer}`)
    : new PassingModelError(`${problem} ${answer}`, waitMs ?? usualWaitMs(refusal));
}

/** For a refusal that names no delay and does not pass within seconds. Most rate limits are counted by the minute. */
function usualWaitMs({ status, body }: Refusal): number | null {
  if (status === 429) return limits.rateLimitWaitMs;

  return /loading model/i.test(body) ? limits.loadingWaitMs : null;
}

/** Google says it with a 400. */
export function isKeyRefusal(status: number, body: string): boolean {
  return status === 401 || status === 403 || (status === 400 && body.includes("API_KEY_INVALID"));
}

export function webPageFailure(endpoint: Endpoint): ModelError {
  return new ModelError(
    `${addressOf(endpoint)} answered with a web page, not JSON. Use the address of the API, which usually ends in /v1.`,
  );
}

/** OpenAI wraps an error in the event that carries it. */
function innermost(error: unknown): unknown {
  return typeof error === "object" && error !== null && "error" in error ? error.error : error;
}

function overflowFailure(endpoint: Endpoint, body: string): ModelError {
  return new ContextOverflowError(
    "The conversation no longer fits the model's context window. Choose a model with a larger one, or split the work. " +
      `${endpoint.name} answered: ${quoted(endpoint, body)}`,
  );
}

/** The header holds either seconds or a date. */
function retryAfterMs(header: string | undefined): number | null {
  const waitMs = /^[\d.]+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - Date.now();

  return Number.isNaN(waitMs) ? null : Math.max(0, waitMs);
}

/** Without the parts of a URL that can hold a secret. */
function addressOf({ baseUrl }: Endpoint): string {
  return baseUrl.replace(/\/\/[^/]*@/, "//").replace(/\?.*/, "");
}

function rootCauseOf(error: unknown): string {
  if (error instanceof AggregateError) {
    return rootCauseOf(error.errors[0]);
  }

  return error instanceof Error && error.cause instanceof Error ? rootCauseOf(error.cause) : messageOf(error);
}

/** Someone else's words as one short sentence, without the key. */
function quoted(endpoint: Endpoint, body: string): string {
  const line = withoutKey(endpoint, wordsIn(body))
    .slice(0, MAX_QUOTED_CHARS)
    .replace(/[\s\p{Cc}]+/gu, " ");

  return line.trim().replace(/(?<![.!?])$/, ".");
}

function wordsIn(body: string): string {
  if (body.trimStart().startsWith("<")) {
    return "a web page, not JSON";
  }

  try {
    const [answer] = [JSON.parse(body)].flat();

    return (
      [answer.error?.message, answer.error, answer.message, answer.detail].find((field) => typeof field === "string") ??
      body
    );
  } catch {
    return body;
  }
}
