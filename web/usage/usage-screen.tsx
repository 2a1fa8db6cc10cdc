import ChartColumn from "lucide-solid/icons/chart-column";
import RefreshCw from "lucide-solid/icons/refresh-cw";
import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { UsageGrouping, UsageRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { IconButton } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Muted, Section } from "../ui/layout.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { costText, durationText } from "./spend.ts";
import { TaskBudgetForm } from "./task-budget-form.tsx";
import styles from "./usage.module.css";
import { groupName, UsageCharts } from "./usage-charts.tsx";

graphql(`
  fragment UsageRow on UsageGroup {
    day
    agent { id name }
    room { id name }
    project { id name }
    task { id number title }
    usage { ...Spend unpricedCalls }
  }
`);

const UsageQuery = graphql(`
  query UsageTotals($by: UsageGrouping!, $days: Int!) {
    usage(by: $by, days: $days, last: 200) {
      edges { node { ...UsageRow } }
      pageInfo { hasPreviousPage }
    }
  }
`);

const days = 30;

const groupings: Record<UsageGrouping, string> = {
  DAY: "Day",
  AGENT: "Agent",
  ROOM: "Room",
  PROJECT: "Project",
  TASK: "Task",
};
const groupingKeys = Object.keys(groupings) as UsageGrouping[];

export default function UsageScreen(): JSX.Element {
  const address = useAddress();
  const by = () => groupingKeys.find((key) => key.toLowerCase() === address.get("by")) ?? "DAY";
  const query = createQuery(UsageQuery, () => ({ by: by(), days }), "network-only");

  return (
    <Screen
      icon={ChartColumn}
      title="Usage"
      actions={<IconButton icon={RefreshCw} label="Refresh" busy={query.fetching()} onClick={query.refetch} />}
    >
      <Tabs
        label="Total by"
        tabs={groupingKeys.map((key) => ({
          label: groupings[key],
          current: key === by(),
          href: address.with({ by: key.toLowerCase() }),
        }))}
      />
      <Page>
        <Section title={`The last ${days} days`} hint="Cost counts the models that you gave a price in Settings.">
          <Loaded query={query} pick={(result) => result.usage}>
            {(usage) => (
              <Show
                when={usage().edges.length > 0}
                fallback={<Empty icon={ChartColumn} title="No model calls yet" hint="Ask for something in a room." />}
              >
                <UsageCharts rows={nodesOf(usage())} days={days} />
                <UsageTable heading={groupings[by()]} rows={nodesOf(usage()).toReversed()} />
                <Show when={usage().pageInfo.hasPreviousPage}>
                  <Muted>These are the newest 200.</Muted>
                </Show>
              </Show>
            )}
          </Loaded>
        </Section>
        <Section title="Budgets" hint="An agent's daily budget is on its own page.">
          <TaskBudgetForm />
        </Section>
      </Page>
    </Screen>
  );
}

function UsageTable(props: { heading: string; rows: UsageRowFragment[] }): JSX.Element {
  const address = useAddress();

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, and the keyboard must reach it
    <section class={styles.scroller} aria-label="Totals" tabindex="0">
      <table class={styles.table}>
        <thead>
          <tr>
            <For each={[props.heading, "Calls", "Input", "Cached", "Output", "Time", "Cost"]}>
              {(name) => <th scope="col">{name}</th>}
            </For>
          </tr>
        </thead>
        <tbody>
          <For each={props.rows}>
            {({ usage, ...row }) => (
              <tr>
                <th scope="row">
                  {row.task ? <a href={address.withTask(row.task.id)}>{groupName(row)}</a> : groupName(row)}
                </th>
                <For each={[usage.calls, usage.inputTokens, usage.cachedTokens, usage.outputTokens]}>
                  {(count) => <td>{count.toLocaleString()}</td>}
                </For>
                <td>{durationText(usage.durationMs)}</td>
                <td>{costText(usage.cost)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </section>
  );
}
