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
import { NewTaskButton } from "../tasks/composer/open-composer.tsx";
import { taskLook } from "../tasks/task-look.ts";
import { LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { Filter, FilterBar } from "../ui/filters.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, LinkRow, Muted } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./pulls.module.css";

graphql(`
  fragment PullRequestRow on PullRequest {
    id
    createdAt
    number
    title
    state
    task { ...TaskStanding }
  }
`);

const PullRequestsQuery = graphql(`
  query PullRequests($id: ID!, $states: [PullRequestState!], $before: String) {
    project(id: $id) {
      id
      pullRequests(states: $states, last: 100, before: $before) {
        edges { node { ...PullRequestRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

const ROW_HEIGHT = 52;

const pullLooks: Record<PullRequestState, StatusLook> = {
  OPEN: { label: "Open", tone: "neutral", icon: GitPullRequest },
  CLOSED: { label: "Closed", tone: "neutral", icon: GitPullRequestClosed },
  MERGED: { label: "Merged", tone: "good", icon: GitMerge },
};

const stateChoices = Object.entries(pullLooks).map(([value, { label }]) => ({
  value: value as PullRequestState,
  label,
}));

/** A project's Pull requests tab. */
export function PullList(props: { project: ProjectChoiceFragment }): JSX.Element {
  const address = useAddress();
  const state = () => stateChoices.find(({ value }) => value === address.get("state"))?.value;

  return (
    <>
      <MergeQueue projectId={props.project.id} />
      <FilterBar>
        <Filter label="State" choices={stateChoices} />
      </FilterBar>
      {/* Each filter has pages of its own, so the list starts again when it changes. */}
      <Show when={state() ?? "any"} keyed>
        {(_key) => <Rows project={props.project} state={state()} />}
      </Show>
    </>
  );
}

function Rows(props: { project: ProjectChoiceFragment; state: PullRequestState | undefined }): JSX.Element {
  const address = useAddress();
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(PullRequestsQuery, () => ({
    id: props.project.id,
    states: props.state && [props.state],
    before: before(),
  }));

  return (
    <Loaded query={query} pick={(result) => result.project?.pullRequests}>
      {(pulls) => (
        <Show
          when={pulls().edges.length > 0}
          fallback={<NoPulls filtered={Boolean(props.state)} roomId={props.project.homeRoom.id} />}
        >
          <VirtualRows
            label="Pull requests"
            place={`pulls.${props.project.id}.${props.state}`}
            items={nodesOf(pulls()).toReversed()}
            by={(pull) => pull.id}
            rowHeight={ROW_HEIGHT}
            onEnd={() => pulls().pageInfo.hasPreviousPage && setBefore(pulls().pageInfo.startCursor)}
          >
            {(pull) => (
              <LinkRow href={address.withTask(pull().task.id)} current={address.get("task") === pull().task.id}>
                <div class={styles.listed}>
                  <Muted>#{pull().number}</Muted>
                  <Fill>
                    <CodeSpans text={pull().title} />
                  </Fill>
                  <Status look={pull().state === "OPEN" ? taskLook(pull().task) : pullLooks[pull().state]} />
                  <Muted>
                    <Time at={pull().createdAt} />
                  </Muted>
                </div>
              </LinkRow>
            )}
          </VirtualRows>
          <FailedPart query={query} />
        </Show>
      )}
    </Loaded>
  );
}

function NoPulls(props: { filtered: boolean; roomId: string }): JSX.Element {
  const address = useAddress();

  return (
    <Show
      when={props.filtered}
      fallback={
        <Empty icon={GitPullRequest} title="No pull requests yet" hint="A task opens one when it delivers a commit.">
          <NewTaskButton roomId={props.roomId} label="Start a task" />
        </Empty>
      }
    >
      <Empty icon={GitPullRequest} title="No pull request is in this state">
        <LinkButton href={address.with({ state: undefined })}>Clear the filter</LinkButton>
      </Empty>
    </Show>
  );
}
