import { type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskCardFragment } from "../generated/graphql.ts";
import { Evidence } from "../pulls/evidence.tsx";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { RunningTime } from "../ui/elapsed.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./task-card.module.css";
import { TaskDependencies } from "./task-dependencies.tsx";
import { taskLook } from "./task-look.ts";
import { TaskWait } from "./task-wait.tsx";

graphql(`
  fragment TaskCard on Task {
    id
    number
    title
    ...TaskStanding
    runningSince
    needsUser
    reason
    project { id name }
    member { id name }
    ...TaskWait
    ...TaskDependencies
    pullRequest { id delivery { ...Evidence } }
  }
`);

/** It changes at every stage, which would be read out as bare words, with nothing to say whose they are. */
export function TaskCard(props: { task: TaskCardFragment }): JSX.Element {
  const address = useAddress();

  return (
    <div class={styles.card} data-attention={props.task.needsUser} aria-live="off">
      <a href={address.withTask(props.task.id)} aria-current={address.get("task") === props.task.id || undefined}>
        <Row>
          <Fill>
            <Muted>
              Task {props.task.number} · {props.task.project.name} · {props.task.member.name}
            </Muted>
          </Fill>
          <RunningTime since={props.task.runningSince} />
          <Status look={taskLook(props.task)} />
        </Row>
        <strong>
          <CodeSpans text={props.task.title} />
        </strong>
        <Show when={props.task.reason}>
          <p>
            <CodeSpans text={props.task.reason} />
          </p>
        </Show>
        <Show when={props.task.pullRequest}>
          {(pull) => (
            <footer>
              <Evidence delivery={pull().delivery} />
            </footer>
          )}
        </Show>
      </a>
      <div>
        <TaskWait task={props.task} />
        <TaskDependencies task={props.task} />
      </div>
    </div>
  );
}
