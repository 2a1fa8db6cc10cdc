import Archive from "lucide-solid/icons/archive";
import Eraser from "lucide-solid/icons/eraser";
import { createSignal, For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskCleanupFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted } from "../ui/layout.tsx";
import { AbandonDialog } from "./abandon-dialog.tsx";
import styles from "./cleanup.module.css";
import { CleanupDialog } from "./cleanup-dialog.tsx";
import { diskSize } from "./disk-size.ts";

graphql(`
  fragment TaskCleanup on Task {
    id
    revision
    number
    keptRefs
    cleanup { state bytes error }
    cleanupActions { abandon { open } cleanUp { open } }
  }
`);

/** The buttons that end a task's life: Abandon while it is stopped, and Clean up once it is finished. */
export function CleanupButtons(props: { task: TaskCleanupFragment }): JSX.Element {
  const [dialog, setDialog] = createSignal<"abandon" | "cleanUp">();

  return (
    <>
      <Show when={props.task.cleanupActions.abandon.open}>
        <Button look="quiet" icon={Archive} onClick={() => setDialog("abandon")}>
          Abandon
        </Button>
      </Show>
      <Show when={props.task.cleanupActions.cleanUp.open}>
        <Button look="quiet" icon={Eraser} onClick={() => setDialog("cleanUp")}>
          Clean up
        </Button>
      </Show>
      <Show when={dialog() === "abandon"}>
        <AbandonDialog task={props.task} onClose={() => setDialog()} />
      </Show>
      <Show when={dialog() === "cleanUp"}>
        <CleanupDialog scope={{ taskId: props.task.id }} onClose={() => setDialog()} />
      </Show>
    </>
  );
}

/** Where a finished task's work is, and what became of its worktrees. */
export function CleanupNotes(props: { task: TaskCleanupFragment }): JSX.Element {
  const cleanup = () => props.task.cleanup;

  return (
    <>
      <For each={props.task.keptRefs}>
        {(ref) => (
          <Muted>
            Its undelivered work is kept at <code class={styles.ref}>{ref}</code>
          </Muted>
        )}
      </For>
      <Show when={cleanup()?.state === "REMOVING"}>
        <Muted>Removing its worktrees…</Muted>
      </Show>
      <Show when={cleanup()?.state === "REMOVED"}>
        <Muted>Cleaned up, which freed {diskSize(cleanup()?.bytes ?? 0)}. Its history is kept.</Muted>
      </Show>
      <ErrorText message={cleanup()?.error && `Cleanup stopped. ${cleanup()?.error}`} />
    </>
  );
}
