import { makeEventListener } from "@solid-primitives/event-listener";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import FolderTree from "lucide-solid/icons/folder-tree";
import { createEffect, createMemo, createSignal, type JSX, on, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { VersionRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Fill, linkRowHeight, Muted, WideOnly } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { createOutsideCommits, OutsideRow } from "./outside-commits.tsx";
import { versionAddress } from "./version-choices.ts";
import styles from "./versions.module.css";

graphql(`
  fragment VersionRow on Version {
    id
    createdAt
    number
    branch
    commit
    available
    followsOutsideCommits
    pullRequest { id number title task { id } }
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

export interface VersionedProject {
  id: string;
  name: string;
  defaultBranch: string;
  latestVersion: { number: number };
}

/** A version, or the commits made outside Wardroom before a version or, without one, since the latest. */
interface Line {
  key: string;
  version?: VersionRowFragment;
  before?: number;
}

export function VersionList(props: { project: VersionedProject }): JSX.Element {
  const { id } = props.project;
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(VersionsQuery, () => ({ id, before: before() }), "cache-and-network");
  const since = createOutsideCommits(id, undefined);

  createEffect(on(() => props.project.latestVersion.number, since.query.refetch, { defer: true }));
  makeEventListener(window, "focus", since.query.refetch);

  const lines = createMemo<Line[]>(() => [
    ...(since.found() ? [{ key: "since" }] : []),
    ...nodesOf(query.data()?.project?.versions)
      .toReversed()
      .flatMap((version) => [
        { key: version.id, version },
        ...(version.followsOutsideCommits ? [{ key: `before ${version.id}`, before: version.number }] : []),
      ]),
  ]);

  return (
    <Loaded query={query} pick={(result) => result.project?.versions.pageInfo}>
      {(page) => (
        <>
          <VirtualRows
            label="Versions"
            place={`versions.${id}`}
            items={lines()}
            by={(line) => line.key}
            rowHeight={linkRowHeight}
            onEnd={() => page().hasPreviousPage && setBefore(page().startCursor)}
          >
            {(line) => (
              <Show
                when={line().version}
                fallback={
                  <OutsideRow
                    before={line().before}
                    outside={line().before === undefined ? since : createOutsideCommits(id, line().before)}
                  />
                }
              >
                {(version) => <VersionRow project={props.project} version={version()} />}
              </Show>
            )}
          </VirtualRows>
          <FailedPart query={query} />
        </>
      )}
    </Loaded>
  );
}

function VersionRow(props: { project: VersionedProject; version: VersionRowFragment }): JSX.Element {
  const address = useAddress();
  const name = () => `v${props.version.number}`;

  return (
    <div class={styles.row}>
      <a class={styles.main} href={versionAddress(props.project.id, props.version.number)}>
        <strong>{name()}</strong>
        <Fill>
          <CodeSpans text={props.version.pullRequest?.title ?? "Where the project started"} />
        </Fill>
        <WideOnly>
          <Muted>
            {props.version.branch !== props.project.defaultBranch && `${props.version.branch} · `}
            <Commit id={props.version.commit} /> · <Time at={props.version.createdAt} />
          </Muted>
        </WideOnly>
      </a>
      <span class={styles.pull}>
        <Show when={props.version.pullRequest}>
          {(pull) => (
            <a href={address.withTask(pull().task.id)} aria-label={`Pull request ${pull().number}`}>
              #{pull().number}
            </a>
          )}
        </Show>
      </span>
      <Show
        when={props.version.available}
        fallback={
          <span class={styles.lost}>
            <Status look={{ label: "History unavailable", tone: "bad", icon: CircleExclamation }} />
          </span>
        }
      >
        <IconLink icon={FolderTree} label={`Browse ${name()}`} href={codeAddress(props.project.id, name())} />
      </Show>
    </div>
  );
}
