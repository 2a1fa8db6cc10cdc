import CircleDot from "lucide-solid/icons/circle-dot";
import Plus from "lucide-solid/icons/plus";
import SearchX from "lucide-solid/icons/search-x";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { IssueState } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Empty, FailedPart, Loaded } from "../ui/feedback.tsx";
import { Filter, FilterBar, SearchFilter } from "../ui/filters.tsx";
import { counted, Time } from "../ui/format.tsx";
import { Fill, LinkRow, linkRowHeight, Muted } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { issueLooks } from "./issue-look.ts";

graphql(`
  fragment IssueRow on Issue {
    id
    createdAt
    number
    title
    state
    commentCount
    suggestedGoal
  }
`);

const IssuesQuery = graphql(`
  query Issues($id: ID!, $states: [IssueState!], $query: String!, $searching: Boolean!, $before: String) {
    project(id: $id) {
      id
      issues(states: $states, last: 100, before: $before) @skip(if: $searching) {
        edges { node { ...IssueRow } }
        pageInfo { ...EarlierPages }
      }
      searchIssues(query: $query, states: $states, last: 100, before: $before) @include(if: $searching) {
        edges { node { ...IssueRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

const stateChoices = Object.entries(issueLooks).map(([value, { label }]) => ({ value: value as IssueState, label }));

export function IssueList(props: { projectId: string; canCreate: boolean }): JSX.Element {
  const address = useAddress();
  const words = () => address.get("q")?.trim() ?? "";
  const state = () => stateChoices.find(({ value }) => value === address.get("state"))?.value;

  return (
    <>
      <FilterBar>
        <SearchFilter label="Search issues" />
        <Filter label="State" choices={stateChoices} />
        <Show when={props.canCreate}>
          <LinkButton look="quiet" icon={Plus} href={address.with({ issue: "new" })}>
            New issue
          </LinkButton>
        </Show>
      </FilterBar>
      {/* Each filter has pages of its own, so the list starts again when it changes. */}
      <Show when={`${state()} ${words()}`} keyed>
        {(_key) => <Rows {...props} state={state()} words={words()} />}
      </Show>
    </>
  );
}

function Rows(props: {
  projectId: string;
  canCreate: boolean;
  state: IssueState | undefined;
  words: string;
}): JSX.Element {
  const address = useAddress();
  const [before, setBefore] = createSignal<string | null>(null);
  const searching = props.words !== "";
  const query = createQuery(
    IssuesQuery,
    () => ({
      id: props.projectId,
      states: props.state && [props.state],
      query: props.words,
      searching,
      before: before(),
    }),
    // Only the server can tell what matches, so no event keeps a search current.
    searching ? "cache-and-network" : "cache-first",
  );

  return (
    <Loaded query={query} pick={({ project }) => project?.issues ?? project?.searchIssues}>
      {(issues) => (
        <Show
          when={issues().edges.length > 0}
          fallback={<NoIssues canCreate={props.canCreate} filtered={searching || Boolean(props.state)} />}
        >
          <VirtualRows
            label="Issues"
            place={`issues.${props.projectId}.${props.state}.${props.words}`}
            items={nodesOf(issues()).toReversed()}
            by={(issue) => issue.id}
            rowHeight={linkRowHeight}
            onEnd={() => issues().pageInfo.hasPreviousPage && setBefore(issues().pageInfo.startCursor)}
          >
            {(issue) => (
              <LinkRow href={address.with({ issue: issue().id })}>
                <Muted>#{issue().number}</Muted>
                <Fill>
                  <CodeSpans text={issue().title} />{" "}
                  <Muted>
                    · <Time at={issue().createdAt} />
                    {issue().commentCount > 0 && ` · ${counted(issue().commentCount, "comment")}`}
                  </Muted>
                </Fill>
                <Status look={issueLooks[issue().state]} />
              </LinkRow>
            )}
          </VirtualRows>
          <FailedPart query={query} />
        </Show>
      )}
    </Loaded>
  );
}

function NoIssues(props: { filtered: boolean; canCreate: boolean }): JSX.Element {
  const address = useAddress();

  return (
    <Show
      when={props.filtered}
      fallback={
        <Empty icon={CircleDot} title="No issues yet" hint="An issue notes what is to be done. It starts no work.">
          <Show when={props.canCreate}>
            <LinkButton href={address.with({ issue: "new" })}>Open the first issue</LinkButton>
          </Show>
        </Empty>
      }
    >
      <Empty icon={SearchX} title="No issue matches these filters">
        <LinkButton href={address.with({ q: undefined, state: undefined })}>Clear the filters</LinkButton>
      </Empty>
    </Show>
  );
}
