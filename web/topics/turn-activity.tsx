import { Key } from "@solid-primitives/keyed";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { ActivityRow } from "../runs/activity-row.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Disclosure, Muted, Stack } from "../ui/layout.tsx";
import { RunInspector } from "../usage/run-inspector.tsx";

const ActivityQuery = graphql(`
  query TurnActivity($id: ID!, $after: String) {
    node(id: $id) {
      __typename
      id
      ... on Run {
        activities(first: 200, after: $after) {
          edges { node { ...ActivityRow } }
          pageInfo { ...LaterPages }
        }
      }
    }
  }
`);

/** What a member read, thought and drafted in one turn. */
export function TurnActivity(props: { runId: string }): JSX.Element {
  const query = createWholeListQuery(
    ActivityQuery,
    () => ({ id: props.runId }),
    ({ node }) => (node?.__typename === "Run" ? node.activities.pageInfo : undefined),
  );

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "Run" && node.activities}>
      {(activities) => (
        <Stack gap={1}>
          <Key each={nodesOf(activities())} by="id" fallback={<Muted>It has read and written nothing.</Muted>}>
            {(activity) => <ActivityRow activity={activity()} />}
          </Key>
          <Disclosure summary="Inspect model calls">
            <RunInspector runId={props.runId} />
          </Disclosure>
        </Stack>
      )}
    </Loaded>
  );
}
