import { createMemo, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { UsageRowFragment } from "../generated/graphql.ts";
import { LinkButton } from "../ui/button.tsx";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { counted } from "../ui/format.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "./charts.module.css";
import { Bars, Columns, type Datum, sum } from "./charts.tsx";
import { costText, shortCount, totalTokens } from "./spend.ts";

type Usage = UsageRowFragment["usage"];

const dayMs = 24 * 60 * 60 * 1000;
const dayName = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

/** Tokens and cost: columns over the period for totals by day, and ranked bars for any others. */
export function UsageCharts(props: { rows: UsageRowFragment[]; days: number }): JSX.Element {
  const isDaily = () => Boolean(props.rows[0]?.day);
  const chart = () => (isDaily() ? Columns : Bars);
  const total = (pick: (usage: Usage) => number) => sum(props.rows.map(({ usage }) => pick(usage)));
  const unpriced = createMemo(() => total(({ unpricedCalls }) => unpricedCalls));
  const priced = createMemo(() => props.rows.filter(({ usage }) => usage.cost !== null));

  function dataOf(rows: UsageRowFragment[], partsOf: (usage: Usage) => number[]): Datum[] {
    if (!isDaily()) return rows.map((row) => ({ label: groupName(row), parts: partsOf(row.usage) }));

    return period(props.rows, props.days).map((date) => {
      const row = rows.find(({ day }) => day && Date.parse(day) === date);
      return { label: dayName.format(date), parts: row ? partsOf(row.usage) : [] };
    });
  }

  return (
    <>
      <figure class={styles.figure} aria-label="Tokens">
        <figcaption>
          <Fill>
            Tokens <strong>{shortCount(total(totalTokens))}</strong>
          </Fill>
          <span data-series="0">Input</span>
          <span data-series="1">Output</span>
        </figcaption>
        <Dynamic
          component={chart()}
          title="Tokens"
          data={dataOf(props.rows, (usage) => [usage.inputTokens, usage.outputTokens])}
          format={shortCount}
        />
      </figure>
      <figure class={styles.figure} aria-label="Cost">
        <figcaption>
          <Fill>
            Cost <strong>{priced().length > 0 && costText(total(({ cost }) => cost ?? 0))}</strong>
          </Fill>
        </figcaption>
        <Show
          when={priced().length > 0}
          fallback={
            <div class={styles.unpriced}>
              <Muted>None of these calls had a price. A model's price counts from the moment that you set it.</Muted>
              <LinkButton href="/settings">Set prices</LinkButton>
            </div>
          }
        >
          <Dynamic
            component={chart()}
            title="Cost"
            data={dataOf(priced(), ({ cost }) => [cost ?? 0])}
            format={costText}
          />
          <Show when={unpriced() > 0}>
            <Muted>This leaves out {counted(unpriced(), "call")} with no price.</Muted>
          </Show>
        </Show>
      </figure>
    </>
  );
}

export function groupName({ day, agent, room, project, task }: Omit<UsageRowFragment, "usage">): string {
  if (day) return dayName.format(Date.parse(day));

  return task
    ? `${withoutBackticks(task.title)} · ${task.project.name} ${task.number}`
    : ((agent ?? room ?? project)?.name ?? "");
}

/** Each day of the period, as its midnight in UTC. The days are the server's, whose date may differ from this one. */
function period(rows: UsageRowFragment[], days: number): number[] {
  const now = new Date();
  const used = rows.map(({ day }) => Date.parse(day ?? ""));
  const last = Math.max(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()), ...used);
  const first = Math.min(last - (days - 1) * dayMs, ...used);

  return Array.from({ length: (last - first) / dayMs + 1 }, (_, index) => first + index * dayMs);
}
