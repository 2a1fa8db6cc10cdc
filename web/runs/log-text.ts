import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import { describeFailure, directClient } from "../api/clients.ts";
import { connectionStatus } from "../api/connection.ts";
import { parsed } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { LogSliceFragment } from "../generated/graphql.ts";

graphql(`
  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }
`);

const RunLogQuery = graphql(`
  query RunLog($id: ID!, $offset: Int) {
    node(id: $id) {
      __typename
      id
      ... on Run { log(offset: $offset) { ...LogSlice } }
    }
  }
`);

const pauseMs = 100;

export interface LogText {
  /** All the slices that were read, as one. Null when the run has no log, and undefined until that is known. */
  log: Accessor<LogSliceFragment | null | undefined>;
  error: Accessor<string | undefined>;
  readAgain: () => void;
  readFromStart: () => void;
}

/** Reads a log's end, then what is added each time `changed` does. The server's limit on a log bounds its memory. */
export function createLogText(runId: Accessor<string>, changed: Accessor<unknown>): LogText {
  const [log, setLog] = createSignal<LogSliceFragment | null>();
  const [error, setError] = createSignal<string>();
  const [whole, setWhole] = createSignal(false);

  const reader = createMemo(() => {
    const id = runId();
    let offset = whole() ? 0 : null;
    let read: LogSliceFragment | null = null;
    let isBehind = false;
    let isReading = false;
    let isClosed = false;

    async function readSlice(): Promise<void> {
      const answer = await directClient.query(parsed(RunLogQuery), { id, offset }, { requestPolicy: "network-only" });
      const slice = answer.data?.node?.__typename === "Run" ? answer.data.node.log : null;
      if (isClosed) return;

      setError(answer.error && describeFailure(answer.error));
      if (slice) {
        read = { ...slice, offset: read?.offset ?? slice.offset, text: (read?.text ?? "") + slice.text };
        offset = slice.nextOffset;
      }

      if (slice && slice.nextOffset < slice.totalBytes) return readSlice();
      setLog(read);
    }

    onCleanup(() => {
      isClosed = true;
    });

    return async () => {
      isBehind = true;
      if (isReading) return;

      isReading = true;
      while (isBehind && !isClosed) {
        isBehind = false;
        await readSlice();
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
      isReading = false;
    };
  });

  createEffect(on([reader, changed, connectionStatus], ([catchUp]) => void catchUp()));

  return { log, error, readAgain: () => void reader()(), readFromStart: () => setWhole(true) };
}
