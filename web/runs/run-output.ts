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

/** A command may print for hours, and a model may loop. */
const maxChars = 64_000;

/** Each showing parses the whole text again, so a fast model's words are shown in batches. */
const showingIntervalMs = 50;

/** What a run is writing now. It is not saved yet, so it has no place in the cache. */
export function createRunOutput(runId: Accessor<string | undefined>): Record<OutputChannel, string> {
  const [output, setOutput] = createStore({ ...silence });
  const followed = createMemo(runId);

  let latest = silence;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    clearTimeout(timer);
    timer = undefined;
    setOutput(latest);
  }

  function append({ channel, reset, text }: RunOutputSubscription["runOutput"]): void {
    const whole = (reset ? "" : latest[channel]) + text;

    // A run writes to one channel at a time.
    latest = { ...silence, [channel]: whole.slice(-maxChars) };

    if (reset) show();
    else timer ??= setTimeout(show, showingIntervalMs);
  }

  createEffect(() => {
    if (connectionStatus() !== "live") return;

    latest = silence;
    show();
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
