import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import CircleSlash from "lucide-solid/icons/circle-slash";
import { createSignal, For, type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { AbandonDialog } from "../cleanup/abandon-dialog.tsx";
import { graphql } from "../generated/gql.ts";
import type { RecoveryState, UnsettledRunFragment } from "../generated/graphql.ts";
import { TaskHeading } from "../tasks/task-heading.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Fact, Facts, Muted, Row } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import styles from "./recovery.module.css";

graphql(`
  fragment UnsettledRun on Run {
    id
    createdAt
    kind
    command
    member { id name }
    task { ...TaskHeading revision }
    recovery {
      state
      processes { pid command createdAt alive }
      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }
    }
  }
`);

const ReattachRun = graphql(`
  mutation ReattachRun($input: ReattachRunInput!) {
    result: reattachRun(input: $input) { __typename ...Refusal }
  }
`);

const CancelRun = graphql(`
  mutation CancelRun($input: CancelRunInput!) {
    result: cancelRun(input: $input) { __typename ...Refusal }
  }
`);

const RetryUnsettled = graphql(`
  mutation RetryUnsettled($input: RetryTaskInput!) {
    result: retryTask(input: $input) { __typename ...Refusal }
  }
`);

const looks: Record<RecoveryState, StatusLook> = {
  SURVIVING: { label: "Outlived the server", tone: "attention", icon: CircleExclamation },
  WATCHED: { label: "Reattached, waiting for it to end", tone: "neutral" },
  STOPPING: { label: "Stopping", tone: "neutral" },
  STOPPED: { label: "Interrupted, and proven stopped", tone: "neutral", icon: CircleSlash },
};

interface RecoveryCardProps {
  run: UnsettledRunFragment;
  /** The task's own Cancel, Retry and Abandon stand beside it. */
  besideTask?: boolean;
}

/** What is known of a run that a restart cut short, and what can be done about it. */
export function RecoveryCard(props: RecoveryCardProps): JSX.Element {
  return (
    <Show when={props.run.recovery}>
      {(recovery) => (
        <section class={styles.card} aria-label="Recovery">
          <Show when={!props.besideTask && props.run.task}>{(task) => <TaskHeading task={task()} />}</Show>
          <Status look={looks[recovery().state]} />
          <Facts>
            <Fact name="Run">
              <Show when={props.run.command} fallback={`${props.run.member?.name}'s turn`}>
                <code>{props.run.command}</code>
              </Show>{" "}
              <Muted>
                started <Time at={props.run.createdAt} />
              </Muted>
            </Fact>
            <For each={recovery().processes}>
              {({ pid, command, alive }) => (
                <Fact name="Process group">
                  {`${pid}, ${alive ? "running when last seen" : "has ended"} `}
                  <Show when={command !== props.run.command}>
                    <code>{command}</code>
                  </Show>
                </Fact>
              )}
            </For>
            <Fact name="Outcome">{outlookOf(props.run)}</Fact>
          </Facts>
          <Actions {...props} actions={recovery().actions} />
        </section>
      )}
    </Show>
  );
}

function outlookOf({ kind, command, recovery }: UnsettledRunFragment): string {
  const isOver = recovery?.state === "STOPPED";
  if (command !== null) return "Its exit code was lost, so it counts as interrupted and must run again.";
  if (kind !== "DEVELOPMENT") return "The turn was cut short, and must start again.";

  return `Its files and conversation are saved. ${isOver ? "Retry" : "Reattach waits for its commands to end, then"} goes on from there.`;
}

function Actions(
  props: RecoveryCardProps & { actions: NonNullable<UnsettledRunFragment["recovery"]>["actions"] },
): JSX.Element {
  const reattach = createMutation(ReattachRun);
  const cancel = createMutation(CancelRun);
  const retry = createMutation(RetryUnsettled);
  const [abandoning, setAbandoning] = createSignal(false);
  const offer = (action: keyof typeof props.actions) => ({
    disabled: !props.actions[action].open,
    title: props.actions[action].reason ?? undefined,
  });

  return (
    <>
      <Show when={!props.besideTask || !props.actions.retry.open}>
        <Row wrap>
          <Show when={!props.actions.retry.open}>
            <Button
              look="accent"
              {...offer("reattach")}
              busy={reattach.pending()}
              onClick={() => reattach.run({ id: props.run.id })}
            >
              Reattach
            </Button>
          </Show>
          <Show when={!props.besideTask && !props.actions.retry.open}>
            <Button {...offer("cancel")} busy={cancel.pending()} onClick={() => cancel.run({ id: props.run.id })}>
              Cancel
            </Button>
          </Show>
          <Show when={!props.besideTask && props.run.task}>
            {(task) => (
              <>
                <Button
                  look={props.actions.retry.open ? "accent" : "plain"}
                  {...offer("retry")}
                  busy={retry.pending()}
                  onClick={() => retry.run({ id: task().id })}
                >
                  Retry
                </Button>
                <Button {...offer("abandon")} onClick={() => setAbandoning(true)}>
                  Abandon
                </Button>
                <Show when={abandoning()}>
                  <AbandonDialog task={task()} onClose={() => setAbandoning(false)} />
                </Show>
              </>
            )}
          </Show>
          <Show when={props.run.task && !props.actions.retry.open}>
            <Muted>Retry and Abandon open once it is proven stopped.</Muted>
          </Show>
        </Row>
      </Show>
      <ErrorText message={latestError(reattach, cancel, retry)} />
    </>
  );
}
