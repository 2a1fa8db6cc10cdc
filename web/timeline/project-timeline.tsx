import { createSignal, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { FilterBar } from "../ui/filters.tsx";
import { Muted } from "../ui/layout.tsx";
import { TimelineRows } from "./timeline-rows.tsx";

const TimelineQuery = graphql(`
  query ProjectTimeline($id: ID!, $until: ID, $before: String) {
    project(id: $id) {
      id
      timeline(until: $until, last: 100, before: $before) { ...TimelinePage }
    }
  }
`);

/** A project's Timeline tab. It is never empty: adding the project is its first entry. */
export default function ProjectTimeline(props: { project: { id: string } }): JSX.Element {
  const address = useAddress();

  return (
    <>
      <Show when={address.get("until")}>
        <FilterBar>
          <LinkButton look="quiet" href={address.with({ until: undefined })}>
            Show the latest
          </LinkButton>
          <Muted>What came after the marked entry is hidden.</Muted>
        </FilterBar>
      </Show>
      <Show when={address.get("until") ?? "now"} keyed>
        {(_end) => <Entries projectId={props.project.id} until={address.get("until")} />}
      </Show>
    </>
  );
}

function Entries(props: { projectId: string; until: string | undefined }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(
    TimelineQuery,
    () => ({ id: props.projectId, until: props.until, before: before() }),
    // No event moves the end of a timeline that stops at a node.
    props.until ? "cache-and-network" : "cache-first",
  );

  return (
    <Loaded query={query} pick={(result) => result.project?.timeline}>
      {(page) => (
        <>
          <TimelineRows
            label="Timeline"
            place={props.until ? undefined : `timeline.${props.projectId}`}
            page={page()}
            namesTask
            marksFirst={Boolean(props.until)}
            onLoadBefore={setBefore}
          />
          <FailedPart query={query} />
        </>
      )}
    </Loaded>
  );
}
