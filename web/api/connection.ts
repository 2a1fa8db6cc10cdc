import type { CombinedError } from "@urql/core";
import { createSignal } from "solid-js";
import { graphql } from "../generated/gql.ts";
import { eventsSubscription, type LiveEvent } from "../live/cache.ts";
import type { Polling } from "../live/polling.ts";
import { cachedClient, directClient, socket } from "./clients.ts";
import { parsed } from "./document.ts";

type Status = "connecting" | "live" | "polling" | "paused" | "lost" | "signed-out";

const EventCursor = graphql(`
  query EventCursor {
    workspace { id eventCursor }
  }
`);

const forbiddenCloseCode = 4403;
const handshakeMs = 5000;
const firstRetryMs = 500;
const longestRetryMs = 10_000;

const [status, setStatus] = createSignal<Status>("connecting");
const [started, setStarted] = createSignal(false);
const [latestEvent, setLatestEvent] = createSignal<LiveEvent>();

/** `started` turns true once the cursor is known. Whatever is loaded from then on is kept current. */
export { latestEvent, started, status as connectionStatus };

let cursor: string | undefined;
let retryMs = firstRetryMs;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let handshakeTimer: ReturnType<typeof setTimeout> | undefined;
let events: { unsubscribe(): void } | undefined;

// A proxy may neither pass a socket on nor refuse it, and polling starts only once it has failed.
socket.on("connecting", () => {
  clearTimeout(handshakeTimer);
  handshakeTimer = setTimeout(() => socket.terminate(), handshakeMs);
});

socket.on("connected", () => {
  clearTimeout(handshakeTimer);
  retryMs = firstRetryMs;
  if (status() !== "paused") setStatus("live");
});

/** Follows the event log, from the last event seen. Also retries at once after a loss. */
export async function connect(): Promise<void> {
  clearTimeout(retryTimer);

  if (cursor === undefined) {
    const { data, error } = await directClient.query(parsed(EventCursor), {});
    if (!data) return lose(error);

    cursor = data.workspace.eventCursor;
  }

  events?.unsubscribe();
  events = cachedClient.subscription(eventsSubscription, { after: cursor }).subscribe(({ data, error, hasNext }) => {
    if (!hasNext) return lose(error);

    advanceTo(data?.events);
    setStatus("live");
  });
  setStarted(true);
}

/** Holds the screen still. The cursor stays, so `resume` brings everything that happened meanwhile. */
export function pause(): void {
  clearTimeout(retryTimer);
  events?.unsubscribe();
  setStatus("paused");
}

export function resume(): void {
  if (status() !== "paused") return;

  setStatus("live");
  void connect();
}

function advanceTo(event: LiveEvent | undefined): void {
  if (!event) return;

  cursor = event.cursor;
  setLatestEvent(event);
}

function lose(error: CombinedError | undefined): void {
  const closing = error?.networkError as Partial<CloseEvent> | undefined;
  if (error?.response?.status === 401 || closing?.code === forbiddenCloseCode) {
    setStatus("signed-out");
    return;
  }

  if (status() !== "polling") setStatus("lost");
  clearTimeout(retryTimer);
  retryTimer = setTimeout(connect, retryMs);
  retryMs = Math.min(retryMs * 2, longestRetryMs);

  // After the subscription that ended has been torn down, since this one may have the same key.
  queueMicrotask(poll);
}

/** Stands in for the socket until its next attempt. */
function poll(): void {
  if (cursor === undefined) return;

  const polling: Polling = { after: cursor, onAnswer: () => setStatus("polling") };

  events?.unsubscribe();
  events = cachedClient
    .subscription(eventsSubscription, { after: cursor }, { polling })
    .subscribe(({ data, hasNext }) => {
      if (hasNext) advanceTo(data?.events);
      else setStatus("lost");
    });
}
