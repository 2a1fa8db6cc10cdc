import { createSignal, type JSX } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import styles from "./timeline.module.css";
import { TimelineRows } from "./timeline-rows.tsx";

const TimelineQuery = graphql(`
  query TaskTimeline($id: ID!, $before: String) {
    task(id: $id) {
      id
      timeline(last: 100, before: $before) { ...TimelinePage }
    }
  }
`);

/** A task's own events and messages, from any room. */
export function TaskTimeline(props: { taskId: string }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(TimelineQuery, () => ({ id: props.taskId, before: before() }));

  return (
    <div class={styles.inPane}>
      <Loaded query={query} pick={(result) => result.task?.timeline}>
        {(page) => (
          <>
            <TimelineRows label="Task timeline" page={page()} onLoadBefore={setBefore} />
            <FailedPart query={query} />
          </>
        )}
      </Loaded>
    </div>
  );
}
