import { createElementSize } from "@solid-primitives/resize-observer";
import Maximize from "lucide-solid/icons/maximize-2";
import Minimize from "lucide-solid/icons/minimize-2";
import X from "lucide-solid/icons/x";
import { createSignal, type JSX, Match, Show, Switch } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { GateCards } from "../gates/gate-card.tsx";
import { graphql } from "../generated/gql.ts";
import type { TaskPaneQuery, TaskState } from "../generated/graphql.ts";
import { DeliveryPicker, DeliveryTab, deliveryTabs } from "../pulls/delivery-tab.tsx";
import { ActivityTab } from "../runs/activity-tab.tsx";
import { useAddress } from "../shell/address.ts";
import { SteeringBox } from "../steering/steering-box.tsx";
import { TaskTimeline } from "../timeline/task-timeline.tsx";
import { IconLink, LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { TaskDetails } from "./task-details.tsx";
import { TaskOutcome } from "./task-outcome.tsx";
import styles from "./task-pane.module.css";
import { TaskProgress } from "./task-progress.tsx";
import { TaskSources } from "./task-sources.tsx";

const PaneQuery = graphql(`
  query TaskPane($id: ID!) {
    task(id: $id) {
      ...TaskOutcome
      ...TaskDetails
      ...TaskSources
      gates(first: 50) { edges { node { ...GateCard } } }
    }
  }
`);

const taskTabs = ["Activity", "Timeline", "Details"];
const endedStates: TaskState[] = ["COMPLETED", "CANCELLED", "ABANDONED"];

export default function TaskPane(props: { id: string }): JSX.Element {
  const address = useAddress();
  const query = createQuery(PaneQuery, () => ({ id: props.id }));
  const wide = () => address.get("wide");

  return (
    <>
      <header class={styles.header}>
        <Fill>
          <Show when={query.data()?.task}>
            {(task) => (
              <>
                <strong>Task {task().number}</strong>
                <Muted>
                  {task().project.name} → {task().targetBranch}
                  {task().pullRequest && ` · Pull request #${task().number}`}
                </Muted>
              </>
            )}
          </Show>
        </Fill>
        <span class={styles.widen}>
          <IconLink
            icon={wide() ? Minimize : Maximize}
            label={wide() ? "Show beside the page" : "Fill the page"}
            href={address.with({ wide: wide() ? undefined : "yes" })}
          />
        </span>
        <IconLink icon={X} label="Close task" href={address.withTask(undefined)} />
      </header>
      <Loaded
        query={query}
        pick={(result) => result.task}
        missing="This task does not exist"
        instead={<LinkButton href="/tasks">Show all tasks</LinkButton>}
      >
        {(task) => <Body task={task()} />}
      </Loaded>
    </>
  );
}

function Body(props: { task: NonNullable<TaskPaneQuery["task"]> }): JSX.Element {
  const address = useAddress();
  const hasEnded = () => endedStates.includes(props.task.state);
  const tabs = () => (props.task.pullRequest ? [...deliveryTabs, ...taskTabs] : taskTabs);
  const tab = () => tabs().find((name) => name.toLowerCase() === address.get("tab")) ?? mostTelling();

  // A diff's header sticks under the tabs, which take two lines in a narrow pane.
  const [tabBar, setTabBar] = createSignal<HTMLElement>();
  const tabBarSize = createElementSize(tabBar);

  /** Until the user picks a tab, the pane shows the one that explains the task's state. */
  function mostTelling(): string {
    const { state, heldStage, pullRequest } = props.task;
    if (!pullRequest) return "Activity";
    if (pullRequest.state === "CLOSED") return "Review";
    if (pullRequest.integration?.actions.resolve.open) return "Changes";
    if (heldStage) return heldStage === "CHECK" ? "Checks" : "Review";

    return state === "AWAITING_ACCEPTANCE" || state === "COMPLETED" ? "Changes" : "Activity";
  }

  return (
    <div class={styles.body} data-ended={hasEnded()} style={{ "--tabs-height": `${tabBarSize.height ?? 0}px` }}>
      <div class={styles.lead} tabindex="-1">
        <h2>
          <CodeSpans text={props.task.title} />
        </h2>
        <Show when={!hasEnded()}>
          <TaskProgress stage={props.task.heldStage ?? props.task.stage} />
        </Show>
        <TaskOutcome task={props.task}>
          <GateCards gates={nodesOf(props.task.gates)} />
        </TaskOutcome>
        <TaskSources task={props.task} />
        <SteeringBox taskId={props.task.id} />
      </div>
      <div ref={setTabBar} class={styles.tabs}>
        <Tabs
          label="Evidence"
          tabs={tabs().map((label) => ({
            label,
            current: label === tab(),
            href: address.with({ tab: label.toLowerCase() }),
          }))}
        >
          <Show when={deliveryTabs.includes(tab()) && props.task.pullRequest}>
            {(pull) => <DeliveryPicker pull={pull()} />}
          </Show>
        </Tabs>
      </div>
      <Switch>
        <Match when={tab() === "Activity"}>
          <ActivityTab taskId={props.task.id} />
        </Match>
        <Match when={tab() === "Timeline"}>
          <TaskTimeline taskId={props.task.id} />
        </Match>
        <Match when={tab() === "Details"}>
          <TaskDetails task={props.task} />
        </Match>
        <Match when={props.task.pullRequest}>{(pull) => <DeliveryTab pull={pull()} tab={tab()} />}</Match>
      </Switch>
    </div>
  );
}
