import { Router } from "@solidjs/router";
import KeyRound from "lucide-solid/icons/key-round";
import { createRenderEffect, ErrorBoundary, type JSX, Match, Switch } from "solid-js";
import { connectionStatus, started } from "../api/connection.ts";
import { theme } from "../settings/theme.ts";
import { Empty } from "../ui/feedback.tsx";
import { ConnectionBanner, PausedBanner } from "./banners.tsx";
import { crashed } from "./crash.tsx";
import styles from "./frame.module.css";
import { routes } from "./routes.tsx";
import { Workspace } from "./workspace.tsx";

export function App(): JSX.Element {
  createRenderEffect(() => {
    document.documentElement.dataset.theme = theme();
  });

  return (
    <div class={styles.app}>
      <ConnectionBanner />
      <PausedBanner />
      <Switch>
        <Match when={connectionStatus() === "signed-out"}>
          <SignedOut />
        </Match>
        <Match when={started()}>
          <ErrorBoundary fallback={crashed}>
            <Router root={Workspace}>{routes}</Router>
          </ErrorBoundary>
        </Match>
      </Switch>
    </div>
  );
}

function SignedOut(): JSX.Element {
  return (
    <main class={styles.main}>
      <Empty
        icon={KeyRound}
        title="This browser is not signed in"
        hint={
          <>
            Open the link that <code>wardroom serve</code> printed in your terminal. It signs you in.
          </>
        }
      />
    </main>
  );
}
