import { type Accessor, type JSX, Match, Show, Switch } from "solid-js";
import { PinItem, PinnedMark } from "../agreements/pin.tsx";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { ContextItem } from "../context/context-item.tsx";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { ProposalCard } from "../proposals/proposal-card.tsx";
import { RequestCard } from "../requests/request-card.tsx";
import { useAddress } from "../shell/address.ts";
import { MessageLinks, MessageTaskItems } from "../tasks/message-tasks.tsx";
import { TaskCard } from "../tasks/task-card.tsx";
import { ViaToken } from "../tokens/via-token.tsx";
import { TopicBar } from "../topics/topic-bar.tsx";
import { TurnItem } from "../topics/topic-dialog.tsx";
import { Time } from "../ui/format.tsx";
import { Muted, OnwardLink, Stack } from "../ui/layout.tsx";
import { useConversation } from "./conversation-context.ts";
import styles from "./message.module.css";
import { MessageActions } from "./message-actions.tsx";
import { MessageBody } from "./message-body.tsx";
import { Aside, Post } from "./post.tsx";
import { Quote } from "./quote.tsx";

graphql(`
  fragment MessageRow on Message {
    id
    createdAt
    authorKind
    viaToken { ...ViaToken }
    intent
    citable
    ...MessageBody
    replyTo { ...Quoted }
    attachments { ...Attached }
    member { ...Author }
    task { id number }
    card { ...TaskCard }
    ...MessageTopic
    request { ...RequestCard }
    ...MessageTasks
    ...MessageAgreement
    proposal { ...ProposalCard }
  }
`);

interface MessageProps {
  message: MessageRowFragment;
  continues?: boolean;
}

export function Message(props: MessageProps): JSX.Element {
  return (
    <>
      <Content {...props} />
      <TopicBar message={props.message} />
    </>
  );
}

function Content(props: MessageProps): JSX.Element {
  // A row is drawn afresh whenever it comes back into view.
  const silent = !useConversation().isNews(props.message);
  const actions = (isActive: Accessor<boolean>) => <MessageActions message={props.message} shown={isActive()} />;

  return (
    <Switch>
      <Match when={props.message.card}>
        {(task) => (
          <Aside actions={actions} silent={silent}>
            <TaskCard task={task()} />
          </Aside>
        )}
      </Match>
      <Match when={props.message.authorKind === "SERVER"}>
        <Aside actions={actions} silent={silent}>
          <div class={styles.notice}>
            <Markdown text={props.message.body} />
            <TaskLink task={props.message.task} />
            <MessageLinks message={props.message} />
          </div>
        </Aside>
      </Match>
      <Match when={true}>
        <Post
          member={props.message.member}
          busy={props.message.status === "STREAMING"}
          continues={props.continues}
          silent={silent}
          note={
            <>
              <ViaToken token={props.message.viaToken} />
              <Muted>
                <Time at={props.message.createdAt} />
                {props.message.intent === "NOTE" && " · Note"}
              </Muted>
              <TaskLink task={props.message.task} />
              <MessageLinks message={props.message} />
              <PinnedMark message={props.message} />
            </>
          }
          actions={(isActive) => (
            <MessageActions message={props.message} shown={isActive()}>
              {/* Features add a MenuItem or a DialogItem here. */}
              <TurnItem message={props.message} />
              <MessageTaskItems message={props.message} />
              <PinItem message={props.message} />
              <Show when={props.message.intent && props.message.intent !== "NOTE"}>
                <ContextItem messageId={props.message.id} taskId={props.message.task?.id} />
              </Show>
            </MessageActions>
          )}
        >
          <Stack gap={2}>
            <Show when={props.message.replyTo}>{(original) => <Quote message={original()} />}</Show>
            <Show when={props.message.proposal} fallback={<MessageBody message={props.message} />}>
              {(proposal) => <ProposalCard proposal={proposal()} />}
            </Show>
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
    <Post busy silent note={<Muted>Sending…</Muted>}>
      <Markdown text={props.body} />
    </Post>
  );
}

function TaskLink(props: { task: MessageRowFragment["task"] }): JSX.Element {
  const address = useAddress();

  return (
    <Show when={props.task}>
      {(task) => <OnwardLink href={address.withTask(task().id)}>Task {task().number}</OnwardLink>}
    </Show>
  );
}
