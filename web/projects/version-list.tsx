import Tag from "lucide-solid/icons/tag";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Fill, LinkRow, linkRowHeight, Muted } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

graphql(`
  fragment VersionRow on Version {
    id
    createdAt
    number
    commit
    pullRequest { id title task { id } }
  }
`);

const VersionsQuery = graphql(`
  query Versions($id: ID!, $before: String) {
    project(id: $id) {
      id
      versions(last: 100, before: $before) {
        edges { node { ...VersionRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

export function VersionList(props: { project: { id: string } }): JSX.Element {
  const address = useAddress();
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(VersionsQuery, () => ({ id: props.project.id, before: before() }));

  return (
    <Loaded query={query} pick={(result) => result.project?.versions}>
      {(versions) => (
        <Show
          when={versions().edges.length > 0}
          fallback={<Empty icon={Tag} title="No versions yet" hint="Each merge makes one." />}
        >
          <VirtualRows
            label="Versions"
            items={nodesOf(versions()).toReversed()}
            by={(version) => version.id}
            rowHeight={linkRowHeight}
            onEnd={() => versions().pageInfo.hasPreviousPage && setBefore(versions().pageInfo.startCursor)}
          >
            {(version) => (
              <LinkRow href={address.withTask(version().pullRequest?.task.id)}>
                <strong>v{version().number}</strong>
                <Fill>{version().pullRequest?.title ?? "As it was added"}</Fill>
                <Muted>
                  <Commit id={version().commit} /> · <Time at={version().createdAt} />
                </Muted>
              </LinkRow>
            )}
          </VirtualRows>
        </Show>
      )}
    </Loaded>
  );
}
