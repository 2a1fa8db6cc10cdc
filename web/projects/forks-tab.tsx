import FolderTree from "lucide-solid/icons/folder-tree";
import { createSignal, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectFrameFragment, TaskBranchesFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Page } from "../shell/screen.tsx";
import { IconLink } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Fill, Muted, Row, Section, Stack } from "../ui/layout.tsx";
import { MoreButton } from "../ui/more-button.tsx";
import { versionAddress } from "../versions/version-choices.ts";
import { ForkButton } from "./fork-button.tsx";
import styles from "./projects.module.css";

graphql(`
  fragment ForkRow on Project {
    id
    createdAt
    name
    latestVersion { id number }
    origin { id number commit project { id name } }
  }
`);

graphql(`
  fragment TaskBranches on Task {
    id
    createdAt
    number
    title
    branches { undelivered checkoutCommand }
    pullRequest { id delivery { id commit } }
  }
`);

const ForksQuery = graphql(`
  query Forks($id: ID!, $after: String) {
    project(id: $id) {
      id
      forks(first: 200, after: $after) { edges { node { ...ForkRow } } pageInfo { ...LaterPages } }
    }
  }
`);

const BranchesQuery = graphql(`
  query RetainedBranches($id: ID!, $before: String) {
    project(id: $id) {
      id
      tasksWithBranches(last: 30, before: $before) { edges { node { ...TaskBranches } } pageInfo { ...EarlierPages } }
    }
  }
`);

export default function ForksTab(props: { project: ProjectFrameFragment }): JSX.Element {
  const { id } = props.project;
  const [before, setBefore] = createSignal<string | null>(null);
  const forks = createWholeListQuery(
    ForksQuery,
    () => ({ id }),
    (result) => result.project?.forks.pageInfo,
  );
  const branches = createQuery(BranchesQuery, () => ({ id, before: before() }), "cache-and-network");

  return (
    <Page>
      <Section title="Forks" hint="Independent projects that started from a version of this one.">
        <Show when={props.project.origin}>
          {(origin) => (
            <p class={styles.origin}>
              This project is itself a fork of{" "}
              <a href={versionAddress(origin().project.id, origin().number)}>
                {origin().project.name} v{origin().number}
              </a>
              , at <Commit id={origin().commit} />.
            </p>
          )}
        </Show>
        <Loaded query={forks} pick={(result) => result.project?.forks}>
          {(page) => (
            <Cards each={nodesOf(page()).toReversed()} none="No forks yet.">
              {(fork) => (
                <Row wrap>
                  <Fill>
                    <a href={`/projects/${fork.id}`}>{fork.name}</a>
                  </Fill>
                  <Muted>
                    From v{fork.origin?.number} · now at v{fork.latestVersion.number} · <Time at={fork.createdAt} />
                  </Muted>
                </Row>
              )}
            </Cards>
          )}
        </Loaded>
        <Row>
          <ForkButton project={props.project} />
        </Row>
      </Section>
      <Section
        title="Task branches"
        hint="Each task's work stays in the repository, merged or not, even after its worktree is cleaned up."
      >
        <Loaded query={branches} pick={(result) => result.project?.tasksWithBranches}>
          {(page) => (
            <>
              <Cards each={nodesOf(page()).toReversed()} none="No task has delivered yet.">
                {(task) => <TaskBranches projectId={id} task={task} />}
              </Cards>
              <MoreButton
                query={branches}
                hasMore={page().pageInfo.hasPreviousPage}
                onMore={() => setBefore(page().pageInfo.startCursor)}
              >
                Show earlier tasks
              </MoreButton>
            </>
          )}
        </Loaded>
      </Section>
    </Page>
  );
}

function Cards<Item>(props: { each: Item[]; none: string; children: (item: Item) => JSX.Element }): JSX.Element {
  return (
    <ul class={styles.cards}>
      <For
        each={props.each}
        fallback={
          <li>
            <Muted>{props.none}</Muted>
          </li>
        }
      >
        {(item) => <li>{props.children(item)}</li>}
      </For>
    </ul>
  );
}

function TaskBranches(props: { projectId: string; task: TaskBranchesFragment }): JSX.Element {
  const address = useAddress();

  return (
    <Stack gap={1}>
      <Row>
        <Muted>Task {props.task.number}</Muted>
        <Fill>
          <a href={address.withTask(props.task.id)}>
            <CodeSpans text={props.task.title} />
          </a>
        </Fill>
        <Show when={props.task.pullRequest}>
          {(pull) => (
            <IconLink
              icon={FolderTree}
              label="Browse its files"
              href={codeAddress(props.projectId, pull().delivery.commit)}
            />
          )}
        </Show>
      </Row>
      <For each={props.task.branches}>
        {(branch) => (
          <>
            <Show when={branch.undelivered}>
              <Muted>Not delivered, and kept when it was abandoned:</Muted>
            </Show>
            <div class={styles.command}>
              <code title={branch.checkoutCommand}>{branch.checkoutCommand}</code>
              <CopyButton look="quiet" text={branch.checkoutCommand} />
            </div>
          </>
        )}
      </For>
    </Stack>
  );
}
