import Inbox from "lucide-solid/icons/inbox";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { RecoveryPanel } from "../recovery/recovery-panel.tsx";
import { Screen } from "../shell/screen.tsx";
import { TaskRow } from "../tasks/task-row.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { linkRowHeight } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

const InboxQuery = graphql(`
  query Inbox($after: String) {
    tasks(needsUser: true, first: 200, after: $after) {
      edges { node { ...TaskRow } }
      pageInfo { ...LaterPages }
    }
  }
`);

export default function InboxScreen(): JSX.Element {
  const query = createWholeListQuery(
    InboxQuery,
    () => ({}),
    (result) => result.tasks.pageInfo,
  );

  return (
    <Screen icon={Inbox} title="Inbox">
      <RecoveryPanel />
      <Loaded query={query} pick={(result) => nodesOf(result.tasks)}>
        {(tasks) => (
          <Show
            when={tasks().length > 0}
            fallback={
              <Empty
                icon={Inbox}
                title="Nothing needs you"
                hint="Tasks come here when they wait for an approval, a decision or a merge."
              >
                <LinkButton href="/">Start a task</LinkButton>
              </Empty>
            }
          >
            <VirtualRows label="Tasks that need you" items={tasks()} by={(task) => task.id} rowHeight={linkRowHeight}>
              {(task) => <TaskRow task={task()} />}
            </VirtualRows>
          </Show>
        )}
      </Loaded>
    </Screen>
  );
}
