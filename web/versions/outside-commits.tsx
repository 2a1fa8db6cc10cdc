import ArrowLeft from "lucide-solid/icons/arrow-left";
import GitCommit from "lucide-solid/icons/git-commit-horizontal";
import { type Accessor, createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { OutsideCommitsQuery, OutsideSummaryFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { Commit, counted, Time } from "../ui/format.tsx";
import { Fill, LinkRow, linkRowHeight, Muted, WideOnly } from "../ui/layout.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import styles from "./versions.module.css";

graphql(`
  fragment OutsideSummary on OutsideCommits {
    available
    count
    rewritten
  }
`);

graphql(`
  fragment OutsidePage on OutsideCommits {
    ...OutsideSummary
    commits(first: 200, after: $after) @include(if: $listed) {
      edges { node { commit subject author authoredAt } }
      pageInfo { ...LaterPages }
    }
  }
`);

const OutsideQuery = graphql(`
  query OutsideCommits($id: ID!, $number: Int!, $latest: Boolean!, $listed: Boolean!, $after: String) {
    project(id: $id) {
      id
      outsideCommits @include(if: $latest) { ...OutsidePage }
      version(number: $number) @skip(if: $latest) { id outsideCommits { ...OutsidePage } }
    }
  }
`);

interface Outside {
  query: Query<OutsideCommitsQuery>;
  found: Accessor<NonNullable<OutsideCommitsQuery["project"]>["outsideCommits"]>;
}

/** The commits made outside Wardroom before a version or, without one, since the latest. `after` asks for their list. */
export function createOutsideCommits(id: string, before: number | undefined, after?: Accessor<string | null>): Outside {
  const latest = before === undefined;
  const variables = () => ({ id, number: before ?? 0, latest, listed: after !== undefined, after: after?.() });
  const query = createQuery(OutsideQuery, variables, "cache-and-network");

  return { query, found: () => (latest ? query.data()?.project : query.data()?.project?.version)?.outsideCommits };
}

export function OutsideRow(props: { before: number | undefined; outside: Outside }): JSX.Element {
  const { query, found } = props.outside;
  const address = useAddress();

  return (
    <a class={styles.outside} href={address.with({ outside: String(props.before ?? "latest") })}>
      <GitCommit />
      <Fill>
        <Show when={found()} fallback={query.error() ?? "Changed outside Wardroom"}>
          {(outside) => <>{summaryOf(outside())}</>}
        </Show>
      </Fill>
    </a>
  );
}

export function OutsideCommitList(props: { projectId: string; before: number | undefined }): JSX.Element {
  const address = useAddress();
  const [after, setAfter] = createSignal<string | null>(null);
  const { query, found } = createOutsideCommits(props.projectId, props.before, after);

  return (
    <>
      <header class={styles.header}>
        <IconLink icon={ArrowLeft} label="All versions" href={address.with({ outside: undefined })} />
        <h2>{props.before === undefined ? "Since the latest version" : `Before v${props.before}`}</h2>
        <Muted>
          <Show when={found()}>{(outside) => <>{summaryOf(outside())}</>}</Show>
        </Muted>
      </header>
      <Loaded query={query} pick={() => found()?.commits} missing="Nothing was committed outside Wardroom here">
        {(commits) => (
          <>
            <VirtualRows
              label="Commits"
              place={`commits.${props.projectId}.${props.before}`}
              items={nodesOf(commits())}
              by={({ commit }) => commit}
              rowHeight={linkRowHeight}
              onEnd={() => commits().pageInfo.hasNextPage && setAfter(commits().pageInfo.endCursor)}
            >
              {(row) => (
                <LinkRow href={codeAddress(props.projectId, row().commit)}>
                  <Commit id={row().commit} />
                  <Fill>
                    <CodeSpans text={row().subject} />
                  </Fill>
                  <WideOnly>
                    <Muted>
                      {row().author} · <Time at={row().authoredAt} />
                    </Muted>
                  </WideOnly>
                </LinkRow>
              )}
            </VirtualRows>
            <FailedPart query={query} />
          </>
        )}
      </Loaded>
      <Show
        when={
          found()?.commits?.pageInfo.hasNextPage === false && (found()?.count ?? 0) > nodesOf(found()?.commits).length
        }
      >
        <p class={styles.outside}>Older commits are not listed here. Git's own log has them.</p>
      </Show>
    </>
  );
}

function summaryOf({ available, count, rewritten }: OutsideSummaryFragment): string {
  if (!available) return "The history here is unavailable: Git no longer has it";
  if (count === 0) return "The branch was moved outside Wardroom";

  return `${counted(count, "commit")} made outside Wardroom${rewritten ? ", after a reset or rebase" : ""}`;
}
