import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { InboxItemFragment } from "../generated/graphql.ts";
import { requestLook } from "../requests/request-look.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { useAddress } from "../shell/address.ts";
import { needLooks } from "../tasks/need-look.ts";
import { taskLook } from "../tasks/task-look.ts";
import { Time } from "../ui/format.tsx";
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

/** A request, with a line for each reason why it needs the user or, in the other list, for its first tasks. */
export function InboxItem(props: { request: InboxItemFragment; showsNeeds: boolean }): JSX.Element {
  const address = useAddress();
  const inRoom = () => messageAddress(props.request.room.id, props.request.message.id);
  const isOpen = (task: { id: string } | null | undefined) => (task && address.get("task") === task.id) || undefined;

  // Each project numbers its own tasks, and only a home room's name tells which is meant.
  const nameOf = ({ number, project }: { number: number; project: { name: string } }) =>
    project.name === props.request.room.name ? `Task ${number}` : `Task ${number} · ${project.name}`;

  return (
    <article class={styles.item} aria-label={props.request.title}>
      <a href={inRoom()}>
        <Fill>
          <strong>{props.request.title}</strong>
        </Fill>
        <span class={styles.room}>#{props.request.room.name}</span>
        <Muted>
          <Time at={props.request.createdAt} />
        </Muted>
      </a>
      <Show
        when={props.showsNeeds}
        fallback={
          <For each={nodesOf(props.request.tasks)} fallback={<Status look={requestLook(props.request)} />}>
            {(task) => (
              <a href={address.withTask(task.id)} aria-current={isOpen(task)}>
                <Status look={taskLook(task)} />
                <Fill>
                  {nameOf(task)}
                  <Show when={task.title !== props.request.title}>
                    {" · "}
                    <span class={styles.subject}>{task.title}</span>
                  </Show>
                </Fill>
              </a>
            )}
          </For>
        }
      >
        <For each={props.request.needs}>
          {({ kind, message, task }) => (
            <a href={task ? address.withTask(task.id) : inRoom()} aria-current={isOpen(task)} title={message}>
              <Status look={needLooks[kind]} />
              <Fill>
                {task && `${nameOf(task)} · `}
                <Show
                  when={task && props.request.taskCount > 1}
                  fallback={<span class={styles.subject}>{message}</span>}
                >
                  <span class={styles.subject}>{task?.title}</span> · {message}
                </Show>
              </Fill>
            </a>
          )}
        </For>
      </Show>
    </article>
  );
}
