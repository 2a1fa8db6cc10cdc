import Eraser from "lucide-solid/icons/eraser";
import { createResource, For, type JSX, Show } from "solid-js";
import { describeFailure, directClient } from "../api/clients.ts";
import { nodesOf, parsed } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { CleanupPreviewQuery } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { byteSize } from "../ui/byte-size.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, ErrorText } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Fill, Muted, Row, Stack } from "../ui/layout.tsx";
import { Progress } from "../ui/progress.tsx";
import styles from "./cleanup.module.css";

const PreviewQuery = graphql(`
  query CleanupPreview($taskId: ID, $projectId: ID) {
    cleanupPreview(taskId: $taskId, projectId: $projectId) {
      token
      sizeBytes
      hasMore
      items { task { id number title project { id name } } paths sizeBytes blockers { message } }
    }
  }
`);

const CleanUp = graphql(`
  mutation CleanUp($input: CleanUpInput!) {
    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { tasks(first: 200) { edges { node { id } } } } }
  }
`);

type Preview = CleanupPreviewQuery["cleanupPreview"];

interface CleanupDialogProps {
  /** With neither, the whole workspace. */
  scope: { taskId?: string; projectId?: string };
  onStarted?: (taskIds: string[]) => void;
  onClose: () => void;
}

export function CleanupDialog(props: CleanupDialogProps): JSX.Element {
  const cleanUp = createMutation(CleanUp);

  // A preview tells how the disk is at one moment, so it is never cached.
  const [answer, { refetch }] = createResource(
    () => directClient.query(parsed(PreviewQuery), props.scope).toPromise(),
    { initialValue: null },
  );
  const failure = () => answer.latest?.error && describeFailure(answer.latest.error);

  async function remove(token: string): Promise<void> {
    const started = await cleanUp.run({ ...props.scope, token });
    if (!started) return void refetch();

    props.onStarted?.(nodesOf(started.tasks).map(({ id }) => id));
    props.onClose();
  }

  return (
    <Dialog title="Clean up" onClose={props.onClose}>
      <Show
        when={answer.latest?.data?.cleanupPreview}
        fallback={
          <Show when={failure()} fallback={<Progress label="Measuring the worktrees" />}>
            <Stack>
              <ErrorText message={failure()} />
              <Row>
                <Button busy={answer.loading} onClick={() => refetch()}>
                  Try again
                </Button>
              </Row>
            </Stack>
          </Show>
        }
      >
        {(preview) => (
          <Show
            when={preview().items.length > 0}
            fallback={
              <Empty icon={Eraser} title="Nothing to clean up" hint="No merged or abandoned task has a worktree." />
            }
          >
            <Stack>
              <p>Worktrees go, with their ignored files. Deliveries, history, logs and refs stay.</p>
              <Items items={preview().items} />
              <Show when={preview().hasMore}>
                <Muted>These are the oldest tasks. Clean up again for the rest.</Muted>
              </Show>
              <ErrorText message={cleanUp.error()} />
              <Row>
                <Button
                  look="primary"
                  disabled={!preview().token || answer.loading}
                  busy={cleanUp.pending()}
                  onClick={() => remove(preview().token ?? "")}
                >
                  Remove
                </Button>
                <Button busy={answer.loading} onClick={() => refetch()}>
                  Look again
                </Button>
                <Muted>{summaryOf(preview())}</Muted>
              </Row>
            </Stack>
          </Show>
        )}
      </Show>
    </Dialog>
  );
}

function Items(props: { items: Preview["items"] }): JSX.Element {
  return (
    <ul class={styles.items} aria-label="Worktrees">
      <For each={props.items}>
        {({ task, paths, sizeBytes, blockers }) => (
          <li>
            <Row>
              <Fill>
                <Muted>{`${task.project.name}, task ${task.number}`}</Muted>
              </Fill>
              <Muted>{`${byteSize(sizeBytes)}${blockers.length > 0 ? ", stays" : ""}`}</Muted>
            </Row>
            <p>
              <CodeSpans text={task.title} />
            </p>
            <For each={paths}>{(path) => <code>{path}</code>}</For>
            <For each={blockers}>{({ message }) => <ErrorText message={message} />}</For>
          </li>
        )}
      </For>
    </ul>
  );
}

function summaryOf({ items, sizeBytes }: Preview): string {
  const eligible = items.filter(({ blockers }) => blockers.length === 0);

  return eligible.length > 0
    ? `${counted(eligible.length, "task")}, ${byteSize(sizeBytes)}`
    : "Nothing can be removed yet.";
}
