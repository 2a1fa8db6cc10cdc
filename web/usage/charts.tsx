import { For, type JSX, Show } from "solid-js";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "./charts.module.css";

export interface Datum {
  label: string;
  /** Stacked from the axis, each in its series' colour. */
  parts: number[];
}

export interface ChartProps {
  /** Names the picture for a screen reader, which has the table for the rest. */
  title: string;
  data: Datum[];
  format: (value: number) => string;
}

const mostBars = 8;

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A column for each datum, in their order, under a line at the height of the tallest. */
export function Columns(props: ChartProps): JSX.Element {
  const tallest = () => ranked(props.data)[0];
  const peak = () => sum(tallest()?.parts ?? []);
  const summary = () => `${props.title} by day, most on ${tallest()?.label}: ${props.format(peak())}`;

  return (
    <div class={styles.columns}>
      <Muted>{props.format(peak())}</Muted>
      <svg viewBox={`0 0 ${props.data.length} 1`} preserveAspectRatio="none" role="img" aria-label={summary()}>
        <For each={props.data}>
          {({ label, parts }, index) => (
            <g>
              <title>{`${label}: ${props.format(sum(parts))}`}</title>
              <rect class={styles.slot} x={index()} width="1" height="1" />
              <For each={stacked(parts, peak())}>
                {({ start, size }, series) => (
                  <rect data-series={series()} x={index() + 0.15} y={1 - start - size} width="0.7" height={size} />
                )}
              </For>
            </g>
          )}
        </For>
      </svg>
      <footer>
        <Muted>{props.data[0]?.label}</Muted>
        <Muted>{props.data.at(-1)?.label}</Muted>
      </footer>
    </div>
  );
}

/** A bar for each of the largest data, largest first. */
export function Bars(props: ChartProps): JSX.Element {
  const largest = () => ranked(props.data).slice(0, mostBars);
  const peak = () => sum(largest()[0]?.parts ?? []);

  return (
    <>
      <ol class={styles.bars}>
        <For each={largest()}>
          {({ label, parts }) => (
            <li title={label}>
              <Fill>{label}</Fill>
              <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                <For each={stacked(parts, peak())}>
                  {({ start, size }, series) => <rect data-series={series()} x={start} width={size} height="1" />}
                </For>
              </svg>
              <span>{props.format(sum(parts))}</span>
            </li>
          )}
        </For>
      </ol>
      <Show when={props.data.length > mostBars}>
        <Muted>
          The {mostBars} largest of {props.data.length}.
        </Muted>
      </Show>
    </>
  );
}

function ranked(data: Datum[]): Datum[] {
  return data.toSorted((a, b) => sum(b.parts) - sum(a.parts));
}

/** Each part's place, as shares of the peak. A free model's peak is zero. */
function stacked(parts: number[], peak: number): { start: number; size: number }[] {
  return peak > 0 ? parts.map((part, index) => ({ start: sum(parts.slice(0, index)) / peak, size: part / peak })) : [];
}
