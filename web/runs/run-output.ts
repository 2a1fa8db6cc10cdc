import { type Accessor, createEffect, createMemo, onCleanup } from "solid-js";
import { createStore } from "solid-js/store";
import { socket } from "../api/clients.ts";
import { connectionStatus } from "../api/connection.ts";
import { graphql } from "../generated/gql.ts";
import type { OutputChannel, RunOutputSubscription } from "../generated/graphql.ts";

const RunOutput = graphql(`
  subscription RunOutput($runId: ID!) {
    runOutput(runId: $runId) { channel reset text }
  }
`);

const silence = { TEXT: "", REASONING: "", COMMAND: "" };

/** A command may print for hours, and a model may loop. The whole of it is drawn again at each addition. */
const maxChars = 64_000;

/** What a run is writing now. It is not saved yet, so it has no place in the cache. */
export function createRunOutput(runId: Accessor<string | undefined>): Record<OutputChannel, string> {
  const [output, setOutput] = createStore({ ...silence });
  const followed = createMemo(runId);

  function append({ channel, reset, text }: RunOutputSubscription["runOutput"]): void {
    const whole = (reset ? "" : output[channel]) + text;

    // A run writes to one channel at a time.
    setOutput({ ...silence, [channel]: whole.slice(-maxChars) });
  }

  createEffect(() => {
    if (connectionStatus() !== "live") return;

    setOutput(silence);
    if (!followed()) return;

    const stop = socket.subscribe<RunOutputSubscription>(
      { query: RunOutput.toString(), variables: { runId: followed() } },
      // A lost connection has its banner, and this starts again when it is back.
      { next: ({ data }) => data && append(data.runOutput), error: () => {}, complete: () => {} },
    );
    onCleanup(stop);
  });

  return output;
}
