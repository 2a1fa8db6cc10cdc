import { Key } from "@solid-primitives/keyed";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { FailedPart } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Disclosure, Section } from "../ui/layout.tsx";
import { SnapshotView } from "./snapshot-view.tsx";

const ContextsQuery = graphql(`
  query TaskContexts($id: ID!, $after: String) {
    task(id: $id) {
      id
      contexts(first: 50, after: $after) {
        edges { node { id createdAt } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

export function TaskContext(props: { taskId: string }): JSX.Element {
  const query = createWholeListQuery(
    ContextsQuery,
    () => ({ id: props.taskId }),
    (result) => result.task?.contexts.pageInfo,
  );

  return (
    <Section
      title="Context"
      hint="What its developer and reviewer are told of the room. Frozen, until you notify it of an agreement."
    >
      <FailedPart inline query={query} />
      <div>
        <Key each={nodesOf(query.data()?.task?.contexts).toReversed()} by="id">
          {(snapshot, index) => (
            <Disclosure
              summary={
                <span>
                  {index() === 0 ? "Current" : "Earlier"} snapshot, <Time at={snapshot().createdAt} />
                </span>
              }
            >
              <SnapshotView id={snapshot().id} />
            </Disclosure>
          )}
        </Key>
      </div>
    </Section>
  );
}
