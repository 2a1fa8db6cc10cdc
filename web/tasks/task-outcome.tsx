import CircleSlash from "lucide-solid/icons/circle-slash";
import RotateCw from "lucide-solid/icons/rotate-cw";
import { createSignal, type JSX, type ParentProps, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { CleanupNotes } from "../cleanup/task-cleanup.tsx";
import { graphql } from "../generated/gql.ts";
import type { TaskOutcomeFragment } from "../generated/graphql.ts";
import { offerInPalette } from "../palette/offers.ts";
import { Evidence } from "../pulls/evidence.tsx";
import { PullActions } from "../pulls/pull-actions.tsx";
import { Receipt } from "../pulls/receipt.tsx";
import { createTargetBlockers } from "../pulls/target-blockers.ts";
import { RecoveryCard } from "../recovery/recovery-card.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";
import { RunningTime } from "../ui/elapsed.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { TaskDependencies } from "./task-dependencies.tsx";
import { blockedLook, isMerging, taskLook } from "./task-look.ts";
import styles from "./task-pane.module.css";
import { TaskTools } from "./task-tools.tsx";
import { TaskWait } from "./task-wait.tsx";

graphql(`
  fragment TaskOutcome on Task {
    id
    revision
    number
    title
    ...TaskStanding
    heldStage
    runningSince
    reason
    earlyEnd
    actions { cancel { open } retry { open reason } dropDependency { open } }
    project { id actions { startTask { reason } } }
    ...TaskWait
    ...TaskDependencies
    ...TaskTools
    unsettledRun { ...UnsettledRun }
    pullRequest { ...PullRequestPane }
  }
`);

const CancelTask = graphql(`
  mutation CancelTask($input: CancelTaskInput!) {
    result: cancelTask(input: $input) { __typename ...Refusal }
  }
`);

const RetryTask = graphql(`
  mutation RetryTask($input: RetryTaskInput!) {
    result: retryTask(input: $input) { __typename ...Refusal }
  }
`);

/** Where the task stands and what to do next. Children, such as its gates, follow it. */
export function TaskOutcome(props: ParentProps<{ task: TaskOutcomeFragment }>): JSX.Element {
  const retry = createMutation(RetryTask);
  const [isCancelling, setCancelling] = createSignal(false);
  const blockers = createTargetBlockers(() => props.task.pullRequest);
  const look = () => (props.task.needKind === "MERGE" && blockers.isHeld() ? blockedLook : taskLook(props.task));
  const runAgain = () => retry.run({ id: props.task.id, expectedRevision: props.task.revision });
  const waitsForRetry = () =>
    props.task.pullRequest ? props.task.pullRequest.nextMove === "RETRY" : props.task.state === "FAILED";

  offerInPalette(() => [
    { icon: RotateCw, label: "Retry", open: props.task.actions.retry.open, target: runAgain },
    {
      icon: CircleSlash,
      label: "Cancel task",
      open: props.task.actions.cancel.open,
      target: () => setCancelling(true),
    },
  ]);

  return (
    <>
      <section class={styles.outcome} data-tone={look().tone} aria-label="Outcome">
        <div class={styles.state} aria-live="polite">
          <Status look={look()} />
          <RunningTime since={props.task.runningSince} />
          <Show when={props.task.actions.cancel.open}>
            <Button look="quiet" onClick={() => setCancelling(true)}>
              Cancel task
            </Button>
          </Show>
          <Show when={props.task.actions.retry.open}>
            <Button
              look={waitsForRetry() ? "accent" : "plain"}
              icon={RotateCw}
              busy={retry.pending()}
              onClick={runAgain}
            >
              Retry
            </Button>
          </Show>
        </div>
        <Show when={props.task.earlyEnd ?? props.task.reason}>
          {(reason) => (
            <p>
              <CodeSpans text={reason()} />
            </p>
          )}
        </Show>
        <Show when={!props.task.pullRequest && props.task.project.actions.startTask.reason}>
          {(reason) => <Muted>{reason()}</Muted>}
        </Show>
        <TaskWait task={props.task} />
        <TaskDependencies task={props.task} droppable={props.task.actions.dropDependency.open} />
        <ErrorText message={retry.error()} />
        <Show when={props.task.pullRequest}>
          {(pull) => (
            <Show
              when={pull().version}
              fallback={
                <>
                  <Evidence delivery={pull().delivery} />
                  <PullActions
                    pull={pull()}
                    blockers={blockers}
                    explained={props.task.reason}
                    isMerging={isMerging(props.task)}
                  />
                </>
              }
            >
              {(version) => <Receipt version={version()} />}
            </Show>
          )}
        </Show>
        <Show when={props.task.project.actions.startTask.reason}>
          <Row>
            <LinkButton href={`/projects/${props.task.project.id}/settings`}>Open project settings</LinkButton>
          </Row>
        </Show>
        <CleanupNotes task={props.task} />
      </section>
      <Show when={props.task.unsettledRun}>{(run) => <RecoveryCard run={run()} besideTask />}</Show>
      {props.children}
      <TaskTools task={props.task} />
      <Show when={isCancelling()}>
        <CancelDialog task={props.task} onClose={() => setCancelling(false)} />
      </Show>
    </>
  );
}

/** It asks first, since its button takes the place of Retry under a second click. */
function CancelDialog(props: { task: TaskOutcomeFragment; onClose: () => void }): JSX.Element {
  const cancel = createMutation(CancelTask);

  return (
    <ConfirmDialog
      title={`Cancel task ${props.task.number}?`}
      action="Cancel it"
      mutation={cancel}
      onConfirm={async () => (await cancel.run({ id: props.task.id })) && props.onClose()}
      onClose={props.onClose}
    >
      What is running stops. Its work is kept, and you can retry it.
    </ConfirmDialog>
  );
}
