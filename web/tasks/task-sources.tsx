import type { LucideIcon } from "lucide-solid";
import CircleDot from "lucide-solid/icons/circle-dot";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import MessageSquare from "lucide-solid/icons/message-square";
import { For, type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { SaidFragment, TaskSourcesFragment } from "../generated/graphql.ts";
import { issueHref } from "../issues/issue-look.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Fill } from "../ui/layout.tsx";
import styles from "./task-pane.module.css";

graphql(`
  fragment Said on Message {
    id
    authorKind
    member { id name }
    room { id name }
  }
`);

graphql(`
  fragment SourceMessage on Message {
    ...Said
    body
  }
`);

graphql(`
  fragment Revisions on PullRequest {
    id
    number
    revisedBy(first: 50) { edges { node { id number title } } }
  }
`);

graphql(`
  fragment TaskSources on Task {
    id
    attachedMessage { ...SourceMessage }
    issue { id number title project { id } }
    revises { id pullRequest { id number title task { id } } }
    pullRequest { ...Revisions }
  }
`);

export function whoAndWhere({ member, authorKind, room }: SaidFragment): string {
  return `${member?.name ?? (authorKind === "USER" ? "You" : "Wardroom")} in ${room.name}`;
}

/** Where a task and its pull request came from, and what carries them on. */
export function TaskSources(props: { task: TaskSourcesFragment }): JSX.Element {
  const address = useAddress();

  return (
    <nav class={styles.sources} aria-label="Sources">
      <Show when={props.task.attachedMessage}>
        {(message) => (
          <Source
            icon={MessageSquare}
            href={messageAddress(message().room.id, message().id)}
            name={`From a message in ${message().room.name}`}
          >
            {message().body}
          </Source>
        )}
      </Show>
      <Show when={props.task.issue}>
        {(issue) => (
          <Source icon={CircleDot} href={issueHref(issue())} name={`For issue #${issue().number}`}>
            <CodeSpans text={issue().title} />
          </Source>
        )}
      </Show>
      <Show when={props.task.revises?.pullRequest}>
        {(pull) => (
          <Source icon={GitPullRequest} href={address.withTask(pull().task.id)} name={`Revises #${pull().number}`}>
            <CodeSpans text={pull().title} />
          </Source>
        )}
      </Show>
      <For each={nodesOf(props.task.pullRequest?.revisedBy)}>
        {(task) => (
          <Source icon={GitPullRequest} href={address.withTask(task.id)} name={`Revised by task ${task.number}`}>
            <CodeSpans text={task.title} />
          </Source>
        )}
      </For>
    </nav>
  );
}

function Source(props: ParentProps<{ icon: LucideIcon; href: string; name: string }>): JSX.Element {
  return (
    <a href={props.href}>
      <Dynamic component={props.icon} />
      <Fill>
        <strong>{props.name}</strong> {props.children}
      </Fill>
    </a>
  );
}
