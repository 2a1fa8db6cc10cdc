import FlaskConical from "lucide-solid/icons/flask-conical";
import Pause from "lucide-solid/icons/pause";
import WifiOff from "lucide-solid/icons/wifi-off";
import { type JSX, Show } from "solid-js";
import { connect, connectionStatus, resume } from "../api/connection.ts";
import styles from "./banners.module.css";

export function ConnectionBanner(): JSX.Element {
  return (
    <Show when={connectionStatus() === "lost" || connectionStatus() === "polling"}>
      <div class={styles.lost} role="alert">
        <WifiOff />
        {connectionStatus() === "lost" ? "Connection lost. Reconnecting…" : "Connection lost. Checking for news…"}
        <button type="button" onClick={connect}>
          Retry
        </button>
      </div>
    </Show>
  );
}

export function PausedBanner(): JSX.Element {
  return (
    <Show when={connectionStatus() === "paused"}>
      <div class={styles.lost} role="status">
        <Pause />
        Live updates are paused.
        <button type="button" onClick={resume}>
          Resume
        </button>
      </div>
    </Show>
  );
}

export function ScriptedBanner(): JSX.Element {
  return (
    <aside class={styles.scripted} aria-label="Scripted model">
      <FlaskConical />
      The model is scripted: its replies are canned.
    </aside>
  );
}
