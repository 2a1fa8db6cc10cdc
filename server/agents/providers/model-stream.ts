import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { loadAdapter } from "./adapters.ts";
import type { Endpoint, ModelCall, Target } from "./endpoint.ts";
import { leastReasoning } from "./least-reasoning.ts";
import { brokenReplyFailure, failureOf, PassingModelError } from "./model-failure.ts";
import { recordingFetch } from "./raw-response.ts";
import { sendable } from "./sendable.ts";

export type ModelRequest = Pick<
  LanguageModelV3CallOptions,
  "prompt" | "tools" | "responseFormat" | "maxOutputTokens"
> & { avoidReasoning?: boolean };

const MORE_TIME = "For a slow model, raise “Deadline for a call” under Settings › Models.";

interface CallOptions {
  /** Overrides the provider's deadline. Waiting for a slot does not count. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** The provider is at its concurrency limit. Only the first call that finds it so says it. */
  onWait?(reason: string): void;
  /** The call was made, and has ended in any way. */
  onEnd?(facts: { durationMs: number; rawResponse: string }): void;
}

/** One call to a model. It throws a ModelError or the signal's reason, and leaving it early hangs up. */
export type ModelStream = (request: ModelRequest, options: CallOptions) => AsyncGenerator<LanguageModelV3StreamPart>;

export function modelStream(endpoint: Endpoint, modelName: string): ModelStream {
  // An SDK compiles its schemas for each model that it makes, so calls share one, and are told apart by their signals.
  const wires = new WeakMap<AbortSignal, typeof fetch>();
  const overWire: typeof fetch = (url, init) => ((init?.signal && wires.get(init.signal)) || fetch)(url, init);
  let callModel: ModelCall | undefined;
  let hasWaited = false;

  return async function* (request, options) {
    callModel ??= (await loadAdapter(endpoint))({ endpoint, modelName, fetch: overWire });

    if (endpoint.slots?.isFull() && !hasWaited) {
      hasWaited = true;
      options.onWait?.(
        `${endpoint.name} is busy, so calls wait for their turn. Its “Calls at once” is under Settings › Models.`,
      );
    }

    const release = await endpoint.slots?.take(options.signal);
    const wire = recordingFetch(endpoint);
    const call = new AbortController();
    const startedAt = performance.now();
    wires.set(call.signal, wire.fetch);

    try {
      yield* boundedCall({ endpoint, modelName, callModel, call }, request, options);
    } finally {
      release?.();
      options.onEnd?.({ durationMs: performance.now() - startedAt, rawResponse: wire.text() });
    }
  };
}

async function* boundedCall(
  { endpoint, modelName, callModel, call }: Omit<Target, "fetch"> & { callModel: ModelCall; call: AbortController },
  { avoidReasoning, ...request }: ModelRequest,
  { signal, timeoutMs = endpoint.callTimeoutMs ?? limits.modelCallMs }: CallOptions,
): AsyncGenerator<LanguageModelV3StreamPart> {
  const hangUp = () => call.abort(signal?.reason);

  signal?.throwIfAborted();
  signal?.addEventListener("abort", hangUp);

  let stall: NodeJS.Timeout | undefined;
  let isOpen = false;
  let hasBegun = false;
  let finished = false;

  const deadline = setTimeout(
    () => call.abort((hasBegun ? overrunFailure : timeoutFailure)(endpoint, timeoutMs)),
    timeoutMs,
  );

  try {
    const { stream } = await callModel({
      ...request,
      prompt: sendable(request.prompt),
      providerOptions: avoidReasoning ? leastReasoning(endpoint, modelName) : undefined,
      abortSignal: call.signal,
    });

    isOpen = true;

    for await (const part of stream) {
      if (part.type === "error") {
        // Something that is no model server ends its answer without one event of a reply.
        throw hasBegun || !(part.error instanceof Error) ? part.error : noReplyFailure(endpoint);
      }

      hasBegun ||= part.type !== "stream-start";

      // Not before its first words, since a model may read a long prompt, or reason unseen, for minutes.
      if ("delta" in part && part.delta) stall ??= watchSilence(endpoint, call, timeoutMs);
      stall?.refresh();

      // Most SDKs report a stream that simply stops as finished, for no reason.
      finished ||= part.type === "finish" && (part.finishReason.unified !== "other" || Boolean(part.finishReason.raw));
      yield part;
    }

    if (!finished) throw new Error("it ended before the model had finished");
  } catch (error) {
    call.signal.throwIfAborted();

    throw isOpen ? brokenReplyFailure(endpoint, error) : failureOf(endpoint, error, modelName);
  } finally {
    clearTimeout(deadline);
    clearTimeout(stall);
    signal?.removeEventListener("abort", hangUp);

    if (!finished) {
      call.abort();
    }
  }
}

/** Some servers send a tool call only once it is whole, so a longer deadline allows a longer silence too. */
function watchSilence(endpoint: Endpoint, call: AbortController, timeoutMs: number): NodeJS.Timeout {
  const stallMs = limits.modelStallMs * Math.max(1, timeoutMs / limits.modelCallMs);

  return setTimeout(() => call.abort(stallFailure(endpoint, stallMs)), stallMs);
}

export function timeoutFailure(endpoint: Endpoint, timeoutMs: number): ModelError {
  return new ModelError(
    `${endpoint.name} did not answer within ${timeoutMs / 1000} seconds. It may be busy or still loading the model, so try again.`,
  );
}

function overrunFailure(endpoint: Endpoint, timeoutMs: number): ModelError {
  return new ModelError(`${endpoint.name} had not finished its reply within ${timeoutMs / 1000} seconds. ${MORE_TIME}`);
}

function stallFailure(endpoint: Endpoint, stallMs: number): ModelError {
  return new PassingModelError(`The reply from ${endpoint.name} stalled for ${stallMs / 1000} seconds. ${MORE_TIME}`);
}

function noReplyFailure(endpoint: Endpoint): ModelError {
  return new PassingModelError(
    `${endpoint.name} answered, but not with a model's reply. Check the address, which usually ends in /v1.`,
  );
}
