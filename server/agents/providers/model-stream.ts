import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { type Endpoint, loadModel } from "./endpoint.ts";
import { brokenReplyFailure, failureOf, PassingModelError } from "./model-failure.ts";

export type ModelRequest = Pick<LanguageModelV3CallOptions, "prompt" | "tools">;

/** One call to a model. It throws a ModelError or the signal's reason, and leaving it early hangs up. */
export type ModelStream = (
  request: ModelRequest,
  bounds: { timeoutMs: number; signal?: AbortSignal },
) => AsyncGenerator<LanguageModelV3StreamPart>;

export function modelStream(endpoint: Endpoint, modelName: string): ModelStream {
  let loading: ReturnType<typeof loadModel> | undefined;

  return async function* (request, { timeoutMs, signal }) {
    loading ??= loadModel(endpoint, modelName);

    const model = await loading;
    const call = new AbortController();
    const hangUp = () => call.abort(signal?.reason);

    signal?.throwIfAborted();
    signal?.addEventListener("abort", hangUp);

    const deadline = setTimeout(() => call.abort(timeoutFailure(endpoint, timeoutMs)), timeoutMs);
    let stall: NodeJS.Timeout | undefined;
    let hasBegun = false;
    let finished = false;

    try {
      const { stream } = await model.doStream({ ...request, abortSignal: call.signal });

      // Only now, since a local model may read a long prompt for minutes before it answers at all.
      stall = setTimeout(() => call.abort(stallFailure(endpoint)), limits.modelStallMs);

      for await (const part of stream) {
        if (part.type === "error") {
          // Something that is no model server ends its answer without one event of a reply.
          throw hasBegun || !(part.error instanceof Error) ? part.error : noReplyFailure(endpoint);
        }

        hasBegun ||= part.type !== "stream-start";
        stall.refresh();
        yield part;
      }

      finished = true;
    } catch (error) {
      call.signal.throwIfAborted();

      throw stall ? brokenReplyFailure(endpoint, error) : failureOf(endpoint, error, modelName);
    } finally {
      clearTimeout(deadline);
      clearTimeout(stall);
      signal?.removeEventListener("abort", hangUp);

      if (!finished) {
        call.abort();
      }
    }
  };
}

export function timeoutFailure(endpoint: Endpoint, timeoutMs: number): ModelError {
  return new ModelError(
    `${endpoint.name} did not answer within ${timeoutMs / 1000} seconds. It may be busy or still loading the model, so try again.`,
  );
}

function stallFailure(endpoint: Endpoint): ModelError {
  return new PassingModelError(`The reply from ${endpoint.name} stalled for ${limits.modelStallMs / 1000} seconds.`);
}

function noReplyFailure(endpoint: Endpoint): ModelError {
  return new PassingModelError(
    `${endpoint.name} answered, but not with a model's reply. Check the address, which usually ends in /v1.`,
  );
}
