import { useNavigate } from "@solidjs/router";
import ChartColumn from "lucide-solid/icons/chart-column";
import RefreshCw from "lucide-solid/icons/refresh-cw";
import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { UsageGrouping, UsageRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { NewTaskButton } from "../tasks/composer/open-composer.tsx";
import { IconButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Empty, ErrorText, Loaded } from "../ui/feedback.tsx";
import { Muted, Section } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { costText, durationText, totalTokens } from "./spend.ts";
import { TaskBudgetForm } from "./task-budget-form.tsx";
import styles from "./usage.module.css";
import { groupName, UsageCharts } from "./usage-charts.tsx";

graphql(`
  fragment UsageRow on UsageGroup {
    day
    agent { id name }
    room { id name }
    project { id name }
    task { ...TaskHeading }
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

const periods = [7, 30, 90];
const usualDays = 30;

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
  const navigate = useNavigate();
  const days = () => periods.find((count) => String(count) === address.get("days")) ?? usualDays;
  const by = () => groupingKeys.find((key) => key.toLowerCase() === address.get("by")) ?? "DAY";
  const query = createQuery(UsageQuery, () => ({ by: by(), days: days() }), "network-only");

  return (
    <Screen
      icon={ChartColumn}
      title="Usage"
      actions={
        <>
          <Picker
            compact
            label="Period"
            choices={periods.map((count) => ({ value: String(count), label: `${count} days` }))}
            value={String(days())}
            onChange={(value) => navigate(address.with({ days: value }))}
          />
          <IconButton icon={RefreshCw} label="Refresh" busy={query.fetching()} onClick={query.refetch} />
        </>
      }
    >
      <Tabs
        label="Total by"
        tabs={groupingKeys.map((key) => ({
          label: groupings[key],
          current: key === by(),
          href: address.with({ by: key.toLowerCase() }),
        }))}
      />
      <Page wide>
        <Section title={`The last ${days()} days`} hint="Cost counts the models that you gave a price in Settings.">
          <ErrorText message={query.data() && query.error()} />
          <Loaded query={query} pick={(result) => result.usage}>
            {(usage) => (
              <Show
                when={usage().edges.length > 0}
                fallback={
                  <Empty
                    icon={ChartColumn}
                    title="No model calls in this period"
                    hint="Each call is counted here, with its tokens and cost."
                  >
                    <NewTaskButton label="Start a task" />
                  </Empty>
                }
              >
                <UsageCharts rows={nodesOf(usage())} days={days()} />
                <UsageTable
                  heading={groupings[by()]}
                  rows={by() === "DAY" ? nodesOf(usage()).toReversed() : largestFirst(nodesOf(usage()))}
                />
                <Show when={by() === "PROJECT" || by() === "TASK"}>
                  <Muted>Planning and discussion belong to no task, so they are left out here.</Muted>
                </Show>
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

function largestFirst(rows: UsageRowFragment[]): UsageRowFragment[] {
  return rows.toSorted((a, b) => totalTokens(b.usage) - totalTokens(a.usage));
}

const columns: { name: string; of: (usage: UsageRowFragment["usage"]) => string }[] = [
  { name: "Calls", of: ({ calls }) => calls.toLocaleString() },
  { name: "Input", of: ({ inputTokens }) => inputTokens.toLocaleString() },
  { name: "Cached", of: ({ cachedTokens }) => cachedTokens.toLocaleString() },
  { name: "Output", of: ({ outputTokens }) => outputTokens.toLocaleString() },
  { name: "Time", of: ({ durationMs }) => durationText(durationMs) },
  { name: "Cost", of: ({ cost }) => costText(cost) },
];

function UsageTable(props: { heading: string; rows: UsageRowFragment[] }): JSX.Element {
  const address = useAddress();

  return (
    <table class={styles.table} aria-label="Totals">
      <thead>
        <tr>
          <th scope="col">{props.heading}</th>
          <For each={columns}>{({ name }) => <th scope="col">{name}</th>}</For>
        </tr>
      </thead>
      <tbody>
        <For each={props.rows}>
          {(row) => (
            <tr>
              <th scope="row" title={groupName(row)}>
                <Show when={row.task} fallback={groupName(row)}>
                  {(task) => (
                    <a href={address.withTask(task().id)}>
                      <CodeSpans text={task().title} />
                      <br />
                      <Muted>
                        Task {task().number} in {task().project.name}
                      </Muted>
                    </a>
                  )}
                </Show>
              </th>
              <For each={columns}>{({ name, of }) => <td data-column={name}>{of(row.usage)}</td>}</For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
