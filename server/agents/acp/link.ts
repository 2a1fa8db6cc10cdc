import { ReadableStream as NodeStream } from "node:stream/web";
import {
  type ClientContext,
  client,
  methods,
  ndJsonStream,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
} from "@agentclientprotocol/sdk";
import type { Program } from "../runner/runner.ts";

/** The protocol over a running program's standard input and output. */
export interface Link {
  agent: ClientContext;
  /** Aborted with the reason once the link is closed, by either side. */
  signal: AbortSignal;
  /** Whatever waits on the agent rejects with this reason. */
  close(reason?: unknown): void;
  /** Closes the link after this long, in place of any earlier deadline. */
  setDeadline(waitMs: number, reason: unknown): void;
  /** No deadline passes during this work, which waits for the user. */
  excuse<Result>(work: Promise<Result>): Promise<Result>;
}

export function openLink(
  program: Program,
  onPermission: (request: RequestPermissionRequest) => Promise<RequestPermissionResponse>,
): Link {
  const input = new WritableStream<Uint8Array>({ write: (bytes) => void program.input.write(bytes) });
  const connection = client({ name: "wardroom" })
    .onRequest(methods.client.session.requestPermission, ({ params }) => onPermission(params))
    .connect(ndJsonStream(input, NodeStream.from(program.output) as ReadableStream<Uint8Array>));

  const { agent, signal } = connection;
  const close = (reason?: unknown) => connection.close(reason);
  let timer: NodeJS.Timeout | undefined;
  let excuses = 0;

  signal.addEventListener("abort", () => clearTimeout(timer));

  // What it started may hold its output open, which would hide its exit.
  program.exited.then(program.end).catch(close);

  return {
    agent,
    signal,
    close,
    setDeadline(waitMs, reason) {
      clearTimeout(timer);
      if (!signal.aborted) timer = setTimeout(() => excuses === 0 && close(reason), waitMs);
    },
    excuse(work) {
      excuses += 1;

      return work.finally(() => {
        excuses -= 1;
        if (!signal.aborted) timer?.refresh();
      });
    },
  };
}
