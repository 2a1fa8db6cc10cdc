import type { LucideIcon } from "lucide-solid";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import { type Accessor, type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Query } from "../api/query.ts";
import { Button } from "./button.tsx";
import { CodeSpans } from "./code-spans.tsx";
import styles from "./feedback.module.css";
import { Row } from "./layout.tsx";
import { Spinner } from "./status.tsx";

export function ErrorText(props: { message: string | null | undefined }): JSX.Element {
  return (
    <Show when={props.message}>
      {(message) => (
        <p class={styles.error} role="alert">
          <CircleExclamation />
          <span>
            <CodeSpans text={message()} />
          </span>
        </p>
      )}
    </Show>
  );
}

/** Stands where content would, and offers the next step as its children. */
export function Empty(props: ParentProps<{ icon: LucideIcon; title: string; hint?: JSX.Element }>): JSX.Element {
  return (
    <div class={styles.empty}>
      <span class={styles.emblem}>
        <Dynamic component={props.icon} />
      </span>
      <h2>{props.title}</h2>
      <p>{props.hint}</p>
      {props.children}
    </div>
  );
}

export function Loading(): JSX.Element {
  return (
    <div class={styles.loading} role="status" aria-label="Loading">
      <Spinner />
    </div>
  );
}

/** Beside what is shown, says why a further part is not. It is a list's footer, unless it is `inline`. */
export function FailedPart(props: { query: Query<unknown> | undefined; inline?: boolean }): JSX.Element {
  return (
    <Show when={props.query?.error()}>
      <div class={styles.failed} data-inline={props.inline}>
        <ErrorText message={props.query?.error()} />
        <Button onClick={() => props.query?.refetch()}>Try again</Button>
      </div>
    </Show>
  );
}

interface LoadedProps<Result, Picked> {
  query: Query<Result>;
  pick: (result: Result) => Picked | null | undefined | false;
  /** What to say when the answer holds nothing to pick. */
  missing?: string;
  /** Where to go then, and when it cannot be loaded. */
  instead?: JSX.Element;
  children: (picked: Accessor<Picked>) => JSX.Element;
}

/** Shows a part of a query's answer, or that it is loading, failed or does not exist. */
export function Loaded<Result, Picked>(props: LoadedProps<Result, Picked>): JSX.Element {
  const picked = () => {
    const result = props.query.data();
    return result && props.pick(result);
  };

  return (
    <Show
      when={picked()}
      fallback={
        <Show when={!props.query.fetching()} fallback={<Loading />}>
          <Show
            when={props.query.error()}
            fallback={
              <Empty icon={CircleExclamation} title={props.missing ?? "Not found"}>
                {props.instead}
              </Empty>
            }
          >
            <Empty icon={CircleExclamation} title="This could not be loaded" hint={props.query.error()}>
              <Row>
                <Button onClick={props.query.refetch}>Try again</Button>
                {props.instead}
              </Row>
            </Empty>
          </Show>
        </Show>
      }
    >
      {(value) => props.children(value as Accessor<Picked>)}
    </Show>
  );
}
