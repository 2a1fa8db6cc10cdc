import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequest from "lucide-solid/icons/git-pull-request";
import GitPullRequestClosed from "lucide-solid/icons/git-pull-request-closed";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectChoiceFragment, PullRequestState } from "../generated/graphql.ts";
import { MergeQueue } from "../landing/merge-queue.tsx";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, LinkRow, linkRowHeight, Muted } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";

graphql(`
  fragment PullRequestRow on PullRequest {
    id
    createdAt
    number
    title
    state
    task { id }
  }
`);

const PullRequestsQuery = graphql(`
  query PullRequests($id: ID!, $before: String) {
    project(id: $id) {
      id
      pullRequests(last: 100, before: $before) {
        edges { node { ...PullRequestRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

const pullLooks: Record<PullRequestState, StatusLook> = {
  OPEN: { label: "Open", tone: "neutral", icon: GitPullRequest },
  CLOSED: { label: "Closed", tone: "neutral", icon: GitPullRequestClosed },
  MERGED: { label: "Merged", tone: "good", icon: GitMerge },
};

export function PullList(props: { project: ProjectChoiceFragment }): JSX.Element {
  const address = useAddress();
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(PullRequestsQuery, () => ({ id: props.project.id, before: before() }));

  return (
    <Loaded query={query} pick={(result) => result.project?.pullRequests}>
      {(pulls) => (
        <Show
          when={pulls().edges.length > 0}
          fallback={
            <Empty
              icon={GitPullRequest}
              title="No pull requests yet"
              hint="A task opens one when it delivers a commit."
            >
              <LinkButton href={`/rooms/${props.project.homeRoom.id}`}>Start a task</LinkButton>
            </Empty>
          }
        >
          <MergeQueue projectId={props.project.id} />
          <VirtualRows
            label="Pull requests"
            items={nodesOf(pulls()).toReversed()}
            by={(pull) => pull.id}
            rowHeight={linkRowHeight}
            onEnd={() => pulls().pageInfo.hasPreviousPage && setBefore(pulls().pageInfo.startCursor)}
          >
            {(pull) => (
              <LinkRow href={address.withTask(pull().task.id)} current={address.get("task") === pull().task.id}>
                <Muted>#{pull().number}</Muted>
                <Fill>{pull().title}</Fill>
                <Muted>
                  <Time at={pull().createdAt} />
                </Muted>
                <Status look={pullLooks[pull().state]} />
              </LinkRow>
            )}
          </VirtualRows>
        </Show>
      )}
    </Loaded>
  );
}
