import { createEffect, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { socket } from "../api/clients.ts";
import { connectionStatus } from "../api/connection.ts";
import { graphql } from "../generated/gql.ts";
import type { StallSubscription } from "../generated/graphql.ts";
import styles from "./stall-banner.module.css";

const Stall = graphql(`
  subscription Stall {
    stall { reason }
  }
`);

/** While the database takes no writes there are no events, and tasks would only seem to be at work. */
export function StallBanner(): JSX.Element {
  const [reason, setReason] = createSignal<string | null | undefined>(null);

  createEffect(() => {
    setReason(null);
    if (connectionStatus() !== "live") return;

    const stop = socket.subscribe<StallSubscription>(
      { query: Stall.toString() },
      // A lost connection has its own banner, and this starts again when it is back.
      { next: ({ data }) => setReason(data?.stall?.reason), error: () => {}, complete: () => {} },
    );
    onCleanup(stop);
  });

  return (
    <Show when={reason()}>
      <p class={styles.stall} role="alert">
        <strong>Work is on hold.</strong> {reason()} Once that is put right, it goes on or waits for Retry.
      </p>
    </Show>
  );
}
