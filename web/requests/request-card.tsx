import { For, type JSX, Match, Show, Switch } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation, latestError } from "../api/mutation.ts";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { graphql } from "../generated/gql.ts";
import type { RequestCardFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { RunningTime } from "../ui/elapsed.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Status, Unseen } from "../ui/status.tsx";
import { ContinueForm } from "./continue-form.tsx";
import styles from "./request.module.css";
import { requestLook } from "./request-look.ts";
import { RequestTasks } from "./request-tasks.tsx";

graphql(`
  fragment RequestCard on Request {
    id
    revision
    state
    outcome
    reason
    choices
    needsUser
    planningSince
    taskCount
    mergedCount
    planner { id name }
    actions { continue { open } retry { open } stop { open } }
    additions(first: 20) { edges { node { id question choice body attachments { ...Attached } } } }
    ...RequestTasks
  }
`);

const RetryRequest = graphql(`
  mutation RetryRequest($input: RetryRequestInput!) {
    result: retryRequest(input: $input) { __typename ...Refusal }
  }
`);

const StopRequest = graphql(`
  mutation StopRequest($input: StopRequestInput!) {
    result: stopRequest(input: $input) { __typename ...Refusal }
  }
`);

/** Shown where the timeline would not tell by itself. An answer, a discussion and a lone task's card do. */
export function RequestCard(props: { request: RequestCardFragment | null | undefined }): JSX.Element {
  const hasCard = ({ actions, additions, planner, taskCount }: RequestCardFragment) =>
    actions.stop.open || actions.continue.open || additions.edges.length > 0 || (planner && taskCount > 0);

  return (
    <Show when={props.request}>
      {(request) => (
        <Switch>
          <Match when={request().state === "AMENDED"}>
            <Status look={requestLook(request())} />
          </Match>
          <Match when={hasCard(request())}>
            <Card request={request()} />
          </Match>
        </Switch>
      )}
    </Show>
  );
}

/** Its progress would be read out as bare words, so only a question or a failure is. */
function Card(props: { request: RequestCardFragment }): JSX.Element {
  const retry = createMutation(RetryRequest);
  const stop = createMutation(StopRequest);
  const target = () => ({ id: props.request.id, expectedRevision: props.request.revision });
  const progress = () =>
    props.request.taskCount > 0
      ? `${props.request.mergedCount} of ${props.request.taskCount} merged`
      : props.request.planner?.name;

  return (
    <section class={styles.card} aria-label="Request" aria-live="off" data-attention={props.request.needsUser}>
      <Row>
        <Status look={requestLook(props.request)} />
        <RunningTime since={props.request.planningSince} />
        <Fill>
          <Muted>{progress()}</Muted>
        </Fill>
        <Show when={props.request.actions.retry.open}>
          <Button busy={retry.pending()} onClick={() => retry.run(target())}>
            Retry
          </Button>
        </Show>
        <Show when={props.request.actions.stop.open}>
          <Button look="quiet" busy={stop.pending()} onClick={() => stop.run(target())}>
            Stop
          </Button>
        </Show>
      </Row>
      <ErrorText message={latestError(retry, stop)} />

      <For each={nodesOf(props.request.additions)}>
        {(addition) => (
          <div class={styles.addition}>
            <Show when={addition.question}>
              <p>
                <CodeSpans text={addition.question} />
              </p>
            </Show>
            <div>
              <CodeSpans text={[addition.choice, addition.body].filter(Boolean).join("\n")} />
            </div>
            <AttachmentList attachments={addition.attachments} />
          </div>
        )}
      </For>

      <div class={styles.spoken} aria-live="polite">
        <Show when={props.request.reason}>
          <p class={styles.reason}>
            <Unseen>Your request: </Unseen>
            <CodeSpans text={props.request.reason} />
          </p>
        </Show>
      </div>
      <Show when={props.request.actions.continue.open}>
        <ContinueForm request={props.request} />
      </Show>
      <Show when={props.request.taskCount > 0}>
        <RequestTasks request={props.request} />
      </Show>
    </section>
  );
}
