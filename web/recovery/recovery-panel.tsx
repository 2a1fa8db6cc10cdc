import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { UnsettledRunsQuery } from "../generated/graphql.ts";
import styles from "./recovery.module.css";
import { RecoveryCard } from "./recovery-card.tsx";

const RunsQuery = graphql(`
  query UnsettledRuns {
    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }
  }
`);

export function createUnsettledRuns(): Query<UnsettledRunsQuery> {
  return createQuery(RunsQuery, () => ({}), "cache-and-network");
}

/** Every run that a restart left unsettled. It takes no room when there is none. */
export function RecoveryPanel(props: { query: Query<UnsettledRunsQuery> }): JSX.Element {
  const runs = () => nodesOf(props.query.data()?.unsettledRuns);

  return (
    <Show when={runs().length > 0}>
      <section class={styles.panel} aria-label="Unsettled runs">
        <h2>Left unsettled by a restart</h2>
        <Key each={runs()} by="id">
          {(run) => <RecoveryCard run={run()} />}
        </Key>
      </section>
    </Show>
  );
}
