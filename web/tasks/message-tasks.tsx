import { useNavigate } from "@solidjs/router";
import Clock from "lucide-solid/icons/clock";
import ListPlus from "lucide-solid/icons/list-plus";
import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageTasksFragment } from "../generated/graphql.ts";
import { issueHref } from "../issues/issue-look.ts";
import { useAddress } from "../shell/address.ts";
import { timelineHref } from "../timeline/address.ts";
import { OnwardLink } from "../ui/layout.tsx";
import { MenuItem } from "../ui/menu.tsx";
import { useOpenComposer } from "./composer/open-composer.tsx";

graphql(`
  fragment MessageTasks on Message {
    id
    citable
    room { id }
    task { id project { id } }
    issue { id number project { id } }
    attachedTo(first: 50) { edges { node { id number project { id } } } }
  }
`);

/** Links to the tasks that have a message as their source, and to the issue that it tells of. */
export function MessageLinks(props: { message: MessageTasksFragment }): JSX.Element {
  const address = useAddress();

  return (
    <>
      <For each={nodesOf(props.message.attachedTo)}>
        {(task) => <OnwardLink href={address.withTask(task.id)}>Source of task {task.number}</OnwardLink>}
      </For>
      <Show when={props.message.issue}>
        {(issue) => <OnwardLink href={issueHref(issue())}>Issue #{issue().number}</OnwardLink>}
      </Show>
    </>
  );
}

export function MessageTaskItems(props: { message: MessageTasksFragment }): JSX.Element {
  const openComposer = useOpenComposer();
  const navigate = useNavigate();

  function onTimeline(): string | undefined {
    const { id, task, attachedTo } = props.message;
    const sourced = nodesOf(attachedTo).at(-1);
    if (sourced) return timelineHref(sourced.project.id, id);

    return task ? timelineHref(task.project.id, task.id) : undefined;
  }

  return (
    <>
      <Show when={props.message.citable}>
        <MenuItem
          icon={ListPlus}
          label="Create task"
          onSelect={() => openComposer(props.message.room.id, { messageId: props.message.id })}
        />
      </Show>
      <Show when={onTimeline()}>
        {(href) => <MenuItem icon={Clock} label="Show on the timeline" onSelect={() => navigate(href())} />}
      </Show>
    </>
  );
}
