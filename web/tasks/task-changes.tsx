import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskChangeKind } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { FailedPart } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Fact, Facts, Muted, Section } from "../ui/layout.tsx";

graphql(`
  fragment TaskChangeRow on TaskChange {
    id
    createdAt
    kind
    text
  }
`);

const ChangesQuery = graphql(`
  query TaskChanges($id: ID!, $after: String) {
    task(id: $id) {
      id
      changes(first: 200, after: $after) {
        edges { node { ...TaskChangeRow } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

const kindLabels: Record<TaskChangeKind, string> = {
  AMENDED: "Amended",
  REASSIGNED: "Reassigned",
  SETTINGS_REFRESHED: "Settings",
  DEPENDENCY_DROPPED: "Dependency",
};

export function TaskChanges(props: { taskId: string }): JSX.Element {
  const query = createWholeListQuery(
    ChangesQuery,
    () => ({ id: props.taskId }),
    (result) => result.task?.changes.pageInfo,
  );
  const changes = () => nodesOf(query.data()?.task?.changes);

  return (
    <Show when={changes().length > 0} fallback={<FailedPart inline query={query} />}>
      <Section title="What you changed">
        <Facts>
          <Key each={changes()} by="id">
            {(change) => (
              <Fact name={kindLabels[change().kind]}>
                {change().kind === "AMENDED" ? <Markdown text={change().text} /> : <p>{change().text}</p>}
                <Muted>
                  <Time at={change().createdAt} />
                </Muted>
              </Fact>
            )}
          </Key>
        </Facts>
      </Section>
    </Show>
  );
}
