import { Key } from "@solid-primitives/keyed";
import { createSignal, type JSX, Show, Suspense } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { RequestCardFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { taskLook } from "../tasks/task-look.ts";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { lazy } from "../ui/lazy.ts";
import { Status } from "../ui/status.tsx";
import { firstTasks } from "./first-tasks.ts";
import styles from "./request.module.css";

const RequestPicture = lazy(() => import("./request-picture.tsx"));

const LaterTasks = graphql(`
  query LaterRequestTasks($id: ID!, $after: String) {
    request(id: $id) { id tasks(first: 50, after: $after) { edges { node { ...PlannedTask } } } }
  }
`);

export function RequestTasks(props: { request: RequestCardFragment }): JSX.Element {
  const address = useAddress();
  const [isWhole, setWhole] = createSignal(false);
  const later = createQuery(LaterTasks, () =>
    isWhole() ? { id: props.request.id, after: props.request.tasks.pageInfo.endCursor } : undefined,
  );
  const tasks = () =>
    later.data()
      ? [...nodesOf(props.request.tasks), ...nodesOf(later.data()?.request?.tasks)]
      : firstTasks(props.request);
  // Each project numbers its own tasks.
  const spansProjects = () => new Set(tasks().map(({ project }) => project.id)).size > 1;

  return (
    <>
      <Show when={props.request.taskCount > 1}>
        <Suspense>
          <RequestPicture requestId={props.request.id} />
        </Suspense>
      </Show>
      <ul class={styles.tasks} aria-label="Its tasks">
        <Key each={tasks()} by="id">
          {(task) => (
            <li>
              <a href={address.withTask(task().id)}>
                <Muted>
                  Task {task().number}
                  {spansProjects() && ` · ${task().project.name}`}
                </Muted>
                <Fill>
                  <CodeSpans text={task().title} />
                </Fill>
                <Status look={taskLook(task())} />
              </a>
            </li>
          )}
        </Key>
      </ul>
      <Show when={tasks().length < props.request.taskCount}>
        <Button look="quiet" busy={later.fetching()} onClick={() => (isWhole() ? later.refetch() : setWhole(true))}>
          Show all {props.request.taskCount} tasks
        </Button>
      </Show>
      <ErrorText message={later.error()} />
    </>
  );
}
