import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Muted } from "../ui/layout.tsx";
import styles from "./recovery.module.css";
import { RecoveryCard } from "./recovery-card.tsx";

const UnsettledRunsQuery = graphql(`
  query UnsettledRuns {
    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }
  }
`);

/** Every run that a restart left unsettled. It takes no room when there is none. */
export function RecoveryPanel(): JSX.Element {
  const address = useAddress();
  const query = createQuery(UnsettledRunsQuery, () => ({}), "cache-and-network");
  const runs = () => nodesOf(query.data()?.unsettledRuns ?? { edges: [] });

  return (
    <Show when={runs().length > 0 || query.error()}>
      <section class={styles.panel} aria-label="Unsettled runs">
        <h2>Left unsettled by a restart</h2>
        <ErrorText message={query.error()} />
        <Key each={runs()} by="id">
          {(run) => (
            <RecoveryCard run={run()}>
              <Show when={run().task}>
                {(task) => (
                  <>
                    <a href={address.withTask(task().id)}>{`Task ${task().number}: ${task().title}`}</a>
                    <Muted>{task().project.name}</Muted>
                  </>
                )}
              </Show>
            </RecoveryCard>
          )}
        </Key>
      </section>
    </Show>
  );
}
