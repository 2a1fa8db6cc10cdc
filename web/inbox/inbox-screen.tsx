import Inbox from "lucide-solid/icons/inbox";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { Screen } from "../shell/screen.tsx";
import { taskLook } from "../tasks/task-look.ts";
import { LinkButton } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Fill, LinkRow, linkRowHeight, Muted } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

graphql(`
  fragment TaskRow on Task {
    id
    createdAt
    number
    title
    state
    stage
    needsUser
    project { id name }
  }
`);

const InboxQuery = graphql(`
  query Inbox($after: String) {
    tasks(needsUser: true, first: 200, after: $after) {
      edges { node { ...TaskRow } }
      pageInfo { ...LaterPages }
    }
  }
`);

export default function InboxScreen(): JSX.Element {
  const address = useAddress();
  const query = createWholeListQuery(
    InboxQuery,
    () => ({}),
    (result) => result.tasks.pageInfo,
  );

  return (
    <Screen icon={Inbox} title="Inbox">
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
              {(task) => (
                <LinkRow href={address.withTask(task().id)} current={address.get("task") === task().id}>
                  <Muted>Task {task().number}</Muted>
                  <Fill>
                    {task().title} <Muted>· {task().project.name}</Muted>
                  </Fill>
                  <Status look={taskLook(task())} />
                </LinkRow>
              )}
            </VirtualRows>
          </Show>
        )}
      </Loaded>
    </Screen>
  );
}
