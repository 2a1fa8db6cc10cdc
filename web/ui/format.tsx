import type { JSX } from "solid-js";
import { dayOf, today } from "./today.ts";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function Time(props: { at: string }): JSX.Element {
  const date = () => new Date(props.at);
  const format = () => (dayOf(props.at) === today() ? clock : calendar);

  return (
    <time datetime={props.at} title={date().toLocaleString()}>
      {format().format(date())}
    </time>
  );
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

export function Commit(props: { id: string }): JSX.Element {
  return <code title={props.id}>{shortCommit(props.id)}</code>;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
}
