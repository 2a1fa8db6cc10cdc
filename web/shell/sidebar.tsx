import { A, useParams } from "@solidjs/router";
import type { LucideIcon } from "lucide-solid";
import Archive from "lucide-solid/icons/archive";
import Bot from "lucide-solid/icons/bot";
import ChartColumn from "lucide-solid/icons/chart-column";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Inbox from "lucide-solid/icons/inbox";
import Library from "lucide-solid/icons/library";
import ListChecks from "lucide-solid/icons/list-checks";
import Plus from "lucide-solid/icons/plus";
import Search from "lucide-solid/icons/search";
import Settings from "lucide-solid/icons/settings";
import X from "lucide-solid/icons/x";
import { createEffect, createSignal, type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { graphql } from "../generated/gql.ts";
import { shownUnread } from "../rooms/unread-bar.tsx";
import { paletteKeys } from "../shortcuts/shortcuts.ts";
import { IconLink } from "../ui/button.tsx";
import { Fill } from "../ui/layout.tsx";
import { AttentionCount, Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { useAddress } from "./address.ts";
import { setOverlay } from "./overlay.ts";
import styles from "./sidebar.module.css";
import { useWorkspace } from "./workspace.tsx";

graphql(`
  fragment RoomLink on Room {
    id
    createdAt
    name
    kind
    archivedAt
    actions { sendMessage { open } }
    ...Unread
    attentionCount
    runningCount
  }
`);

const rowHeight = 30;

export function Sidebar(): JSX.Element {
  const { status, rooms, projects } = useWorkspace();
  const address = useAddress();
  const params = useParams();
  const [showsArchived, setShowsArchived] = createSignal(false);

  // An archived room's tasks go on, so it comes back for as long as one needs the user.
  const archived = () => rooms().filter(({ archivedAt }) => archivedAt);
  const openProjects = () => projects().filter(({ archivedAt }) => !archivedAt);
  const listed = () => [
    ...rooms().filter(({ archivedAt }) => !archivedAt),
    ...archived().filter(({ id, attentionCount }) => showsArchived() || attentionCount > 0 || id === params.id),
  ];

  // In a long list, the open room and the archived ones may lie out of sight.
  const [soughtId, setSoughtId] = createSignal<string>();
  createEffect(() => setSoughtId(params.id));

  function toggleArchived(): void {
    setSoughtId(setShowsArchived(!showsArchived()) ? archived()[0]?.id : params.id);
  }

  return (
    <nav class={styles.sidebar} aria-label="Workspace">
      <div class={styles.brand}>
        <img src="/icon.svg" alt="" width="18" height="18" />
        Wardroom
        <span class={styles.close}>
          <Show when={address.get("menu")}>
            <IconLink icon={X} label="Close the menu" href={address.with({ menu: undefined })} />
          </Show>
        </span>
      </div>
      <button type="button" class={styles.item} aria-haspopup="dialog" onClick={() => setOverlay("palette")}>
        <Search />
        <Fill>Search</Fill>
        <kbd>{paletteKeys}</kbd>
      </button>
      <Item href="/inbox" icon={Inbox} label="Inbox">
        <AttentionCount count={status().attentionCount} />
      </Item>
      <Item href="/tasks" icon={ListChecks} label="Tasks" />

      <Heading title="Rooms" href="/rooms/new" action="New room" />
      <VirtualRows
        label="Rooms"
        items={listed()}
        by={(room) => room.id}
        rowHeight={rowHeight}
        fewestRows={2}
        place="rooms"
        current={soughtId()}
      >
        {(room) => (
          <Item href={`/rooms/${room().id}`} icon={room().archivedAt ? Archive : undefined} label={room().name}>
            <Show when={room().unreadCount > 0 && room().attentionCount === 0}>
              <span class={styles.unread} role="img" aria-label={`${shownUnread(room().unreadCount)} unread`}>
                {shownUnread(room().unreadCount)}
              </span>
            </Show>
            <Show when={room().runningCount > 0 && room().attentionCount === 0}>
              <Status iconOnly look={{ label: "Working", tone: "neutral" }} />
            </Show>
            <AttentionCount count={room().attentionCount} />
          </Item>
        )}
      </VirtualRows>
      <Show when={archived().length > 0}>
        <button type="button" class={styles.archived} aria-expanded={showsArchived()} onClick={toggleArchived}>
          {showsArchived() ? "Hide archived" : `${archived().length} archived`}
        </button>
      </Show>

      <Heading title="Projects" href="/projects/new" action="Add a repository">
        <IconLink href="/projects" icon={Library} label="All projects" />
      </Heading>
      <VirtualRows
        label="Projects"
        items={openProjects()}
        fewestRows={3.5}
        by={(project) => project.id}
        rowHeight={rowHeight}
      >
        {(project) => <Item href={`/projects/${project().id}`} icon={FolderGit} label={project().name} />}
      </VirtualRows>

      <div class={styles.foot}>
        <Item href="/agents" icon={Bot} label="Agents" />
        <Item href="/usage" icon={ChartColumn} label="Usage" />
        <Item href="/settings" icon={Settings} label="Settings" />
      </div>
    </nav>
  );
}

function Heading(props: ParentProps<{ title: string; href: string; action: string }>): JSX.Element {
  return (
    <div class={styles.heading}>
      <Fill>{props.title}</Fill>
      {props.children}
      <IconLink href={props.href} icon={Plus} label={props.action} />
    </div>
  );
}

/** Without an icon it gets a room's “#”, drawn by CSS, since rooms can fill the sidebar and an icon is five nodes. */
function Item(props: ParentProps<{ href: string; icon?: LucideIcon; label: string }>): JSX.Element {
  return (
    <A class={styles.item} activeClass={styles.current} href={props.href} data-hash={!props.icon}>
      <Dynamic component={props.icon} />
      <Fill>{props.label}</Fill>
      {props.children}
    </A>
  );
}
