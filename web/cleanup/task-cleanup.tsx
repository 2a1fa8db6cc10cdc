import { For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskCleanupFragment } from "../generated/graphql.ts";
import { byteSize } from "../ui/byte-size.ts";
import { Elapsed } from "../ui/elapsed.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted } from "../ui/layout.tsx";
import styles from "./cleanup.module.css";

graphql(`
  fragment TaskCleanup on Task {
    id
    revision
    number
    branches { ref undelivered }
    cleanup { state sizeBytes error createdAt }
    actions { abandon { open } cleanUp { open } }
  }
`);

/** Where a finished task's work is, and what became of its worktrees. */
export function CleanupNotes(props: { task: TaskCleanupFragment }): JSX.Element {
  const cleanup = () => props.task.cleanup;

  return (
    <>
      <For each={props.task.branches.filter(({ undelivered }) => undelivered)}>
        {({ ref }) => (
          <Muted>
            Its undelivered work is kept at <code class={styles.ref}>{ref}</code>
          </Muted>
        )}
      </For>
      <Show when={cleanup()?.state === "REMOVING"}>
        <Muted>
          Removing its worktrees… <Elapsed since={cleanup()?.createdAt} />
        </Muted>
      </Show>
      <Show when={cleanup()?.state === "REMOVED"}>
        <Muted>Cleaned up, which freed {byteSize(cleanup()?.sizeBytes ?? 0)}. Its history is kept.</Muted>
      </Show>
      <ErrorText message={cleanup()?.error && `Cleanup stopped. ${cleanup()?.error}`} />
    </>
  );
}
