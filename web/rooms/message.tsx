import { type JSX, Match, Show, Switch } from "solid-js";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment, TurnFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { createRunOutput } from "../runs/run-output.ts";
import { useAddress } from "../shell/address.ts";
import { TaskCard } from "../tasks/task-card.tsx";
import { Time } from "../ui/format.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./message.module.css";
import { MessageActions } from "./message-actions.tsx";
import { Post } from "./post.tsx";

graphql(`
  fragment MessageRow on Message {
    id
    createdAt
    authorKind
    intent
    body
    attachments { ...Attached }
    member { ...Author }
    task { id number }
    card { ...TaskCard }
  }
`);

graphql(`
  fragment Turn on Run {
    id
    createdAt
    member { ...Author }
  }
`);

export function Message(props: { message: MessageRowFragment }): JSX.Element {
  return (
    <Switch>
      <Match when={props.message.card}>
        {(task) => (
          <div class={styles.aside}>
            <TaskCard task={task()} />
          </div>
        )}
      </Match>
      <Match when={props.message.authorKind === "SERVER"}>
        <div class={`${styles.aside} ${styles.notice}`}>
          <Row gap={3} wrap>
            <Markdown text={props.message.body} />
            <TaskLink task={props.message.task} />
          </Row>
        </div>
      </Match>
      <Match when={true}>
        <Post
          member={props.message.member}
          note={
            <>
              <Muted>
                <Time at={props.message.createdAt} />
                {props.message.intent === "NOTE" && " · Note"}
              </Muted>
              <TaskLink task={props.message.task} />
            </>
          }
          actions={(isActive) => (
            <MessageActions message={props.message} shown={isActive()}>
              {/* Features add a MenuItem or a DialogItem here. */}
            </MessageActions>
          )}
        >
          <Stack gap={2}>
            <Markdown text={props.message.body} />
            <AttachmentList attachments={props.message.attachments} />
          </Stack>
        </Post>
      </Match>
    </Switch>
  );
}

export function UnsentMessage(props: { body: string }): JSX.Element {
  return (
    <Post busy note={<Muted>Sending…</Muted>}>
      <Markdown text={props.body} />
    </Post>
  );
}

/** A member's reply, as it is being written. */
export function Turn(props: { run: TurnFragment }): JSX.Element {
  const output = createRunOutput(() => props.run.id);

  return (
    <Post busy member={props.run.member} note={<Status iconOnly look={{ label: "Writing", tone: "neutral" }} />}>
      <Markdown streaming text={output.TEXT} />
    </Post>
  );
}

function TaskLink(props: { task: MessageRowFragment["task"] }): JSX.Element {
  const address = useAddress();

  return (
    <Show when={props.task}>
      {(task) => (
        <a href={address.withTask(task().id)}>
          <Muted>Task {task().number} ›</Muted>
        </a>
      )}
    </Show>
  );
}
