import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import styles from "./progress.module.css";

/** The time since a moment, or since it was rendered. What ends within a second shows no clock at all. */
export function Elapsed(props: { since?: string }): JSX.Element {
  const renderedAt = Date.now();
  const [now, setNow] = createSignal(renderedAt);
  const seconds = () => Math.floor((now() - (props.since ? Date.parse(props.since) : renderedAt)) / 1000);

  const timer = setInterval(() => setNow(Date.now()), 1000);
  onCleanup(() => clearInterval(timer));

  return (
    <Show when={seconds() > 0}>
      <span class={styles.elapsed} role="timer" aria-live="off">
        {clockText(seconds())}
      </span>
    </Show>
  );
}

/** A quiet clock beside a status, for as long as the server gives a start. */
export function RunningTime(props: { since: string | null | undefined }): JSX.Element {
  return (
    <Show when={props.since}>
      {(since) => (
        <span class={styles.quiet}>
          <Elapsed since={since()} />
        </span>
      )}
    </Show>
  );
}

function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;

  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
