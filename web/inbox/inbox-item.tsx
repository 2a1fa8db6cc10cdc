import { For, type JSX, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { InboxItemFragment } from "../generated/graphql.ts";
import { firstTasks } from "../requests/first-tasks.ts";
import { requestLook } from "../requests/request-look.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { useAddress } from "../shell/address.ts";
import { needLooks } from "../tasks/need-look.ts";
import { taskLook } from "../tasks/task-look.ts";
import { CodeSpans, withoutBackticks } from "../ui/code-spans.tsx";
import { counted, Time } from "../ui/format.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./inbox.module.css";

graphql(`
  fragment InboxItem on Request {
    id
    createdAt
    title
    state
    outcome
    taskCount
    room { id name }
    message { id }
    needs { kind message task { id number title project { id name } } }
    ...RequestTasks
  }
`);

interface ItemProps {
  request: InboxItemFragment;
}

/** A request, with a line for each reason why it needs the user or, in the other list, for its first tasks. */
export function InboxItem(props: ItemProps & { showsNeeds: boolean }): JSX.Element {
  return (
    <article class={styles.item} aria-label={withoutBackticks(props.request.title)}>
      <a href={inRoom(props.request)}>
        <Fill>
          <strong>
            <CodeSpans text={props.request.title} />
          </strong>
        </Fill>
        <span class={styles.room}>#{props.request.room.name}</span>
        <Muted>
          <Time at={props.request.createdAt} />
        </Muted>
      </a>
      <Show when={props.showsNeeds} fallback={<TaskLines request={props.request} />}>
        <NeedLines request={props.request} />
      </Show>
    </article>
  );
}

function NeedLines(props: ItemProps): JSX.Element {
  const address = useAddress();

  return (
    <For each={props.request.needs}>
      {({ kind, message, task }) => (
        <a
          href={task ? address.withTask(task.id) : inRoom(props.request)}
          aria-current={(task && address.get("task") === task.id) || undefined}
          title={message}
        >
          <Status look={needLooks[kind]} />
          <Fill>
            {task && `${nameOf(task, props.request)} · `}
            <Show
              when={task && props.request.taskCount > 1}
              fallback={
                <span class={styles.subject}>
                  <CodeSpans text={message} />
                </span>
              }
            >
              <span class={styles.subject}>
                <CodeSpans text={task?.title} />
              </span>{" "}
              · <CodeSpans text={message} />
            </Show>
          </Fill>
        </a>
      )}
    </For>
  );
}

function TaskLines(props: ItemProps): JSX.Element {
  const address = useAddress();
  const tasks = () => firstTasks(props.request);

  return (
    <>
      <For
        each={tasks()}
        fallback={
          <div>
            <Status look={requestLook(props.request)} />
          </div>
        }
      >
        {(task) => (
          <a href={address.withTask(task.id)} aria-current={address.get("task") === task.id || undefined}>
            <Status look={taskLook(task)} />
            <Fill>
              {nameOf(task, props.request)}
              <Show when={task.title !== props.request.title}>
                {" · "}
                <span class={styles.subject}>
                  <CodeSpans text={task.title} />
                </span>
              </Show>
            </Fill>
          </a>
        )}
      </For>
      <Show when={tasks().length < props.request.taskCount}>
        <a href={inRoom(props.request)}>{counted(props.request.taskCount - tasks().length, "more task")} ›</a>
      </Show>
    </>
  );
}

function inRoom({ room, message }: InboxItemFragment): string {
  return messageAddress(room.id, message.id);
}

/** Each project numbers its own tasks, and only a home room's name tells which is meant. */
function nameOf(
  { number, project }: { number: number; project: { name: string } },
  { room }: InboxItemFragment,
): string {
  return project.name === room.name ? `Task ${number}` : `Task ${number} · ${project.name}`;
}
