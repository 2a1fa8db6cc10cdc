import { type JSX, Match, Show, Switch } from "solid-js";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { RequestCard } from "../requests/request-card.tsx";
import { useAddress } from "../shell/address.ts";
import { MessageLinks, MessageTaskItems } from "../tasks/message-tasks.tsx";
import { TaskCard } from "../tasks/task-card.tsx";
import { MessageText } from "../topics/message-text.tsx";
import { TopicBar } from "../topics/topic-bar.tsx";
import { TurnItem } from "../topics/topic-dialog.tsx";
import { Time } from "../ui/format.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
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
    ...MessageText
    ...MessageTopic
    request { ...RequestCard }
    ...MessageTasks
  }
`);

export function Message(props: { message: MessageRowFragment }): JSX.Element {
  return (
    <>
      <Content message={props.message} />
      <TopicBar message={props.message} />
    </>
  );
}

function Content(props: { message: MessageRowFragment }): JSX.Element {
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
            <MessageLinks message={props.message} />
          </Row>
        </div>
      </Match>
      <Match when={true}>
        <Post
          member={props.message.member}
          busy={props.message.status === "STREAMING"}
          note={
            <>
              <Muted>
                <Time at={props.message.createdAt} />
                {props.message.intent === "NOTE" && " · Note"}
              </Muted>
              <TaskLink task={props.message.task} />
              <MessageLinks message={props.message} />
            </>
          }
          actions={(isActive) => (
            <MessageActions message={props.message} shown={isActive()}>
              {/* Features add a MenuItem or a DialogItem here. */}
              <TurnItem message={props.message} />
              <MessageTaskItems message={props.message} />
            </MessageActions>
          )}
        >
          <Stack gap={2}>
            <MessageText message={props.message} />
            <AttachmentList attachments={props.message.attachments} />
            <RequestCard request={props.message.request} />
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
