import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { QueueRowFragment, QueueStatusFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { taskLook } from "../tasks/task-look.ts";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./landing.module.css";

graphql(`
  fragment QueueStatus on QueueEntry {
    id
    state
    reason
    project { id }
    delivery { id }
    actions { leave { open } resume { open } }
  }
`);

graphql(`
  fragment QueueRow on QueueEntry {
    ...QueueStatus
    createdAt
    pullRequest { id number title task { ...TaskStanding } actions { acceptAndMerge { open reason } } }
  }
`);

const MergeQueueQuery = graphql(`
  query MergeQueue($id: ID!) {
    project(id: $id) {
      id
      mergeQueue(first: 200) { edges { node { ...QueueRow } } }
    }
  }
`);

const LeaveMergeQueue = graphql(`
  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {
    result: leaveMergeQueue(input: $input) { __typename ...Refusal }
  }
`);

const ResumeMergeQueue = graphql(`
  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {
    result: resumeMergeQueue(input: $input) { __typename ...Refusal }
  }
`);

/** A project's queue in order. It shows nothing while that is empty. */
export function MergeQueue(props: { projectId: string }): JSX.Element {
  const address = useAddress();
  const query = createQuery(MergeQueueQuery, () => ({ id: props.projectId }));
  const entries = () => nodesOf(query.data()?.project?.mergeQueue);

  return (
    <Show when={entries().length > 0}>
      <section class={styles.queue} aria-label="Merge queue">
        <h2>Merge queue</h2>
        <Pause entry={entries().find(({ actions }) => actions.resume.open)} />
        <ol>
          <Key each={entries()} by="id">
            {(entry) => (
              <li>
                <Row>
                  <Muted>#{entry().pullRequest.number}</Muted>
                  <Fill>
                    <a href={address.withTask(entry().pullRequest.task.id)}>
                      <CodeSpans text={entry().pullRequest.title} />
                    </a>
                  </Fill>
                  <Show when={waitOf(entry())} fallback={<Status look={taskLook(entry().pullRequest.task)} />}>
                    {(wait) => <Muted>{wait()}</Muted>}
                  </Show>
                  <TakeOut entry={entry()} />
                </Row>
                <Show when={waitOf(entry()) && whyOf(entry())}>
                  {(reason) => (
                    <Muted>
                      <CodeSpans text={reason()} />
                    </Muted>
                  )}
                </Show>
              </li>
            )}
          </Key>
        </ol>
      </section>
    </Show>
  );
}

/** How an entry stands while its task is at rest. Otherwise the task's own status says more. */
function waitOf({ state, pullRequest: { task } }: QueueRowFragment): string | null {
  if (task.state !== "AWAITING_ACCEPTANCE" || task.landing !== "NOT_LANDED") return null;

  return state === "PAUSED" ? "Paused" : "Waiting";
}

function whyOf({ state, reason, pullRequest }: QueueRowFragment): string | null | undefined {
  return (state === "QUEUED" ? reason : null) ?? pullRequest.actions.acceptAndMerge.reason;
}

/** One pull request's place in the queue. */
export function QueueStatus(props: { entry: QueueStatusFragment }): JSX.Element {
  return (
    <section class={styles.part} aria-label="Queue entry">
      <Row>
        <Fill>
          <strong>Merge queue</strong>
        </Fill>
        <TakeOut entry={props.entry} />
      </Row>
      <Show
        when={props.entry.actions.resume.open}
        fallback={
          <Muted>
            {props.entry.reason ?? "It lands in its turn, once it is up to date and has passed checks and review."}
          </Muted>
        }
      >
        <Pause entry={props.entry} />
      </Show>
    </section>
  );
}

function Pause(props: { entry: QueueStatusFragment | undefined }): JSX.Element {
  const resume = createMutation(ResumeMergeQueue);

  return (
    <Show when={props.entry}>
      {(entry) => (
        <>
          <ErrorText message={resume.error() ?? `The queue is paused. ${entry().reason}`} />
          <Row>
            <Button look="accent" busy={resume.pending()} onClick={() => resume.run({ projectId: entry().project.id })}>
              Resume
            </Button>
          </Row>
        </>
      )}
    </Show>
  );
}

function TakeOut(props: { entry: QueueStatusFragment }): JSX.Element {
  const leave = createMutation(LeaveMergeQueue);

  return (
    <>
      <ErrorText message={leave.error()} />
      <Button
        look="quiet"
        disabled={!props.entry.actions.leave.open}
        busy={leave.pending()}
        onClick={() => leave.run({ id: props.entry.id })}
      >
        Take out
      </Button>
    </>
  );
}
