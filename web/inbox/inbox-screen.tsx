import Bell from "lucide-solid/icons/bell";
import Inbox from "lucide-solid/icons/inbox";
import { createEffect, createMemo, createSignal, type JSX, Show } from "solid-js";
import { VList, type VListHandle } from "virtua/solid";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { InboxItemFragment, UnsettledRunsQuery } from "../generated/graphql.ts";
import { NotificationSettings } from "../notifications/notification-settings.tsx";
import { createUnsettledRuns, RecoveryPanel } from "../recovery/recovery-panel.tsx";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { IconButton, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, FailedPart, Loaded, Loading } from "../ui/feedback.tsx";
import { createStored } from "../ui/stored.ts";
import { Tabs } from "../ui/tabs.tsx";
import styles from "./inbox.module.css";
import { InboxItem } from "./inbox-item.tsx";
import { walkWithKeys } from "./inbox-keys.ts";

const InboxQuery = graphql(`
  query Inbox($needsUser: Boolean, $running: Boolean, $after: String) {
    requests(needsUser: $needsUser, running: $running, first: 50, after: $after) {
      edges { node { ...InboxItem } }
      pageInfo { ...LaterPages }
    }
  }
`);

const rowsAhead = 30;

const lists = {
  needs: {
    filter: { needsUser: true },
    title: "Nothing needs you",
    hint: "A request comes here when it waits for an answer, an approval, a decision or a merge.",
  },
  running: {
    filter: { running: true },
    title: "Nothing is running",
    hint: "A request is here while it is planned or discussed, and while its tasks are queued or at work.",
  },
};

export default function InboxScreen(): JSX.Element {
  const address = useAddress();
  const { status } = useWorkspace();
  const [isChoosing, setChoosing] = createSignal(false);
  const shown = (): keyof typeof lists => (address.get("show") === "running" ? "running" : "needs");
  const unsettled = createUnsettledRuns();

  return (
    <Screen
      icon={Inbox}
      title="Inbox"
      actions={<IconButton icon={Bell} label="Desktop notifications" onClick={() => setChoosing(true)} />}
    >
      <Tabs
        label="Inbox"
        tabs={[
          {
            label: "Needs you",
            count: status().attentionCount,
            href: address.with({ show: undefined }),
            current: shown() === "needs",
          },
          {
            label: "Running",
            count: status().runningCount,
            href: address.with({ show: "running" }),
            current: shown() === "running",
          },
        ]}
      />
      <div class={styles.items} ref={walkWithKeys}>
        <Show when={shown() === "needs"}>
          <RecoveryPanel query={unsettled} />
        </Show>
        <Show when={shown()} keyed>
          {(name) => <RequestList name={name} unsettled={unsettled} />}
        </Show>
      </div>
      <Show when={isChoosing()}>
        <Dialog title="Desktop notifications" onClose={() => setChoosing(false)}>
          <NotificationSettings />
        </Dialog>
      </Show>
    </Screen>
  );
}

interface RequestListProps {
  name: keyof typeof lists;
  unsettled: Query<UnsettledRunsQuery>;
}

function RequestList(props: RequestListProps): JSX.Element {
  const { filter, title, hint } = lists[props.name];
  const [after, setAfter] = createSignal<string | null>(null);
  const query = createQuery(InboxQuery, () => ({ ...filter, after: after() }));

  // These tasks have a card above the list. It waits until they are known, so that no row moves under the pointer.
  const recoveringIds = () =>
    props.unsettled.data() || props.unsettled.error()
      ? nodesOf(props.unsettled.data()?.unsettledRuns).flatMap(({ task }) => task?.id ?? [])
      : undefined;
  const requests = createMemo(() => new Map(nodesOf(query.data()?.requests).flatMap(withoutRecovering)));
  const [topIndex, setTopIndex] = createStored(`place.inbox.${props.name}`, 0, sessionStorage);
  const [list, setList] = createSignal<VListHandle>();

  function withoutRecovering(request: InboxItemFragment): [string, InboxItemFragment][] {
    const needs = request.needs.filter(({ task }) => !task || !recoveringIds()?.includes(task.id));
    if (props.name === "running" || needs.length === request.needs.length) return [[request.id, request]];

    return needs.length > 0 ? [[request.id, { ...request, needs }]] : [];
  }

  // Requests also leave the list as they are dealt with, which brings its end nearer without any scrolling.
  createEffect(() => {
    const page = query.data()?.requests.pageInfo;
    if (page?.hasNextPage && requests().size - topIndex() < rowsAhead) setAfter(page.endCursor);
  });

  // Answering a request leads to its room, so Back returns to the same rows once they are loaded.
  let sought = topIndex();
  createEffect(() => {
    const isToCome = requests().size <= sought && query.data()?.requests.pageInfo.hasNextPage;
    if (sought === 0 || isToCome || !list()) return;

    list()?.scrollToIndex(sought);
    sought = 0;
  });

  return (
    <Show when={recoveringIds()} fallback={<Loading />}>
      <Loaded query={query} pick={(result) => result.requests}>
        {(page) => (
          <Show
            when={requests().size > 0}
            fallback={
              <Show when={page().edges.length === 0}>
                <Empty icon={Inbox} title={title} hint={hint}>
                  <LinkButton href="/">Start a task</LinkButton>
                </Empty>
              </Show>
            }
          >
            <div class={styles.list}>
              <VList
                ref={setList}
                data={[...requests().keys()]}
                onScroll={(offset) => setTopIndex(list()?.findItemIndex(offset) ?? 0)}
              >
                {(id) => (
                  <Show when={requests().get(id)}>
                    {(request) => <InboxItem request={request()} showsNeeds={props.name === "needs"} />}
                  </Show>
                )}
              </VList>
            </div>
          </Show>
        )}
      </Loaded>
      <Show when={query.data()}>
        <FailedPart query={[query, props.unsettled].find(({ error }) => error())} />
      </Show>
    </Show>
  );
}
