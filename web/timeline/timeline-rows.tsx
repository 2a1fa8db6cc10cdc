import type { LucideIcon } from "lucide-solid";
import CircleDot from "lucide-solid/icons/circle-dot";
import Eye from "lucide-solid/icons/eye";
import FolderGit from "lucide-solid/icons/folder-git-2";
import GitCommit from "lucide-solid/icons/git-commit-horizontal";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import ListChecks from "lucide-solid/icons/list-checks";
import MessageSquare from "lucide-solid/icons/message-square";
import Tag from "lucide-solid/icons/tag";
import { type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { TimelinePageFragment, TimelineRowFragment } from "../generated/graphql.ts";
import { issueHref } from "../issues/issue-look.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { useAddress } from "../shell/address.ts";
import { whoAndWhere } from "../tasks/task-sources.tsx";
import { ViaToken } from "../tokens/via-token.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, Muted, OnwardLink } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { versionAddress } from "../versions/version-choices.ts";
import styles from "./timeline.module.css";

graphql(`
  fragment TimelineRow on TimelineEntry {
    id
    createdAt
    kind
    title
    text
    viaToken { ...ViaToken }
    task { id number }
    message { ...Said }
    version { id number project { id } }
    issue { id project { id } }
  }
`);

graphql(`
  fragment TimelinePage on TimelineEntryConnection {
    edges { node { ...TimelineRow } }
    pageInfo { ...EarlierPages }
  }
`);

const rowHeight = 52;

/** By the first word of an entry's kind. */
const icons: Record<string, LucideIcon> = {
  project: FolderGit,
  version: Tag,
  issue: CircleDot,
  issueComment: MessageSquare,
  message: MessageSquare,
  comment: MessageSquare,
  delivery: GitCommit,
  review: Eye,
  pullRequest: GitPullRequest,
};

/** The tab of a task's pane that has more on an entry, by the same word. */
const paneTabs: Record<string, string> = { delivery: "changes", review: "review", comment: "review" };

interface TimelineRowsProps {
  label: string;
  place?: string;
  page: TimelinePageFragment;
  namesTask?: boolean;
  marksFirst?: boolean;
  onLoadBefore: (cursor: string | null) => void;
}

/** Newest first. Earlier pages load as the end comes into view. */
export function TimelineRows(props: TimelineRowsProps): JSX.Element {
  const markedId = () => props.marksFirst && props.page.edges.at(-1)?.node.id;

  return (
    <VirtualRows
      label={props.label}
      place={props.place}
      items={nodesOf(props.page).toReversed()}
      by={(entry) => entry.id}
      rowHeight={rowHeight}
      onEnd={() => props.page.pageInfo.hasPreviousPage && props.onLoadBefore(props.page.pageInfo.startCursor)}
    >
      {(entry) => <Entry entry={entry()} namesTask={props.namesTask} marked={entry().id === markedId()} />}
    </VirtualRows>
  );
}

function Entry(props: { entry: TimelineRowFragment; namesTask?: boolean; marked: boolean }): JSX.Element {
  const address = useAddress();
  const subject = () => props.entry.kind.split(".")[0] ?? "";

  function href(): string | undefined {
    const { message, version, issue, task } = props.entry;
    if (message) return messageAddress(message.room.id, message.id);
    if (version) return versionAddress(version.project.id, version.number);
    if (issue) return issueHref(issue);

    return task ? address.withTask(task.id, { tab: paneTabs[subject()] ?? "timeline" }) : undefined;
  }

  return (
    <div class={styles.entry} aria-current={props.marked || undefined}>
      <Dynamic component={icons[subject()] ?? ListChecks} />
      <a href={href()}>
        <Fill>
          {props.entry.title} <Muted>{props.entry.message && whoAndWhere(props.entry.message)}</Muted>{" "}
          <ViaToken token={props.entry.viaToken} />
        </Fill>
        <Fill>
          <Muted>
            <CodeSpans text={props.entry.text} />
          </Muted>
        </Fill>
      </a>
      <Show when={props.namesTask && props.entry.task}>
        {(task) => <OnwardLink href={address.withTask(task().id)}>Task {task().number}</OnwardLink>}
      </Show>
      <Muted>
        <Time at={props.entry.createdAt} />
      </Muted>
    </div>
  );
}
