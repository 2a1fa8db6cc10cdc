import { makeEventListener } from "@solid-primitives/event-listener";
import CircleExclamation from "lucide-solid/icons/circle-exclamation-point";
import { createEffect, For, type JSX, on, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectChoiceFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Empty, Loaded } from "../ui/feedback.tsx";
import { Commit } from "../ui/format.tsx";
import { Muted, Note, WideOnly } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
import { AtPicker } from "./at-picker.tsx";
import styles from "./code.module.css";
import { EntryView } from "./entry-view.tsx";
import { FileTree } from "./file-tree.tsx";
import { GoToFile } from "./go-to-file.tsx";
import { type Source, useCodePlace } from "./place.ts";

const SnapshotQuery = graphql(`
  query CodeSnapshot($id: ID!, $at: String) {
    project(id: $id) {
      id
      snapshot(at: $at) {
        commit
        downloadPrefix
        delivery { id number pullRequest { id number title task { id } } }
      }
    }
  }
`);

type Project = ProjectChoiceFragment & { latestVersion: { number: number } };

export default function CodeTab(props: { project: Project }): JSX.Element {
  const address = useAddress();

  return (
    <Show when={address.get("at") || "tip"} keyed>
      {(_at) => <Code project={props.project} at={address.get("at") || undefined} />}
    </Show>
  );
}

function Code(props: { project: Project; at: string | undefined }): JSX.Element {
  const address = useAddress();
  const place = useCodePlace();
  const query = createQuery(SnapshotQuery, () => ({ id: props.project.id, at: props.at }), "cache-and-network");
  const snapshot = () => query.data()?.project?.snapshot;
  const [expanded, setExpanded] = createStored<string[]>(
    `expanded.${props.project.id}.${props.at}`,
    [],
    sessionStorage,
  );

  // A merge moves the branch, and so does the user, in another window and with no event.
  createEffect(on(() => props.project.latestVersion.number, query.refetch, { defer: true }));
  makeEventListener(window, "focus", query.refetch);

  const source = (commit: string): Source => ({
    projectId: props.project.id,
    commit,
    downloadPrefix: snapshot()?.downloadPrefix ?? "",
  });

  return (
    <>
      <div class={styles.toolbar}>
        <AtPicker project={props.project} at={props.at} />
        <Breadcrumbs root={props.project.name} path={place.path()} />
        <Show when={snapshot()?.commit} keyed>
          {(commit) => (
            <>
              <WideOnly>
                <Muted>
                  <Commit id={commit} />
                </Muted>
              </WideOnly>
              <GoToFile source={source(commit)} />
            </>
          )}
        </Show>
      </div>
      <Show when={props.at !== undefined && snapshot()?.delivery}>
        {(delivery) => (
          <Note>
            Delivery {delivery().number} of{" "}
            <a href={address.withTask(delivery().pullRequest.task.id)}>
              pull request #{delivery().pullRequest.number}, <CodeSpans text={delivery().pullRequest.title} />
            </a>
          </Note>
        )}
      </Show>
      <Show when={!(props.at && query.error() && !snapshot())} fallback={<Unavailable reason={query.error()} />}>
        <Loaded query={query} pick={snapshot}>
          {(loaded) => (
            <Show when={loaded().commit} keyed>
              {(commit) => (
                <div class={styles.panes}>
                  <FileTree source={source(commit)} expanded={expanded()} setExpanded={setExpanded} />
                  <Show when={`/${place.path()}`} keyed>
                    {(path) => <EntryView source={source(commit)} path={path.slice(1)} />}
                  </Show>
                </div>
              )}
            </Show>
          )}
        </Loaded>
      </Show>
    </>
  );
}

function Unavailable(props: { reason: string | undefined }): JSX.Element {
  const address = useAddress();

  return (
    <Empty icon={CircleExclamation} title="These files cannot be shown" hint={props.reason}>
      <LinkButton href={address.with({ at: undefined })}>Show the branch as it is now</LinkButton>
    </Empty>
  );
}

function Breadcrumbs(props: { root: string; path: string }): JSX.Element {
  const place = useCodePlace();
  const names = () => props.path.split("/").filter(Boolean);
  const pathTo = (index: number) =>
    names()
      .slice(0, index + 1)
      .join("/");

  return (
    <nav class={styles.crumbs} aria-label="Path">
      <a href={place.to("")}>{props.root}</a>
      <For each={names()}>
        {(name, index) => (
          <>
            /<a href={place.to(pathTo(index()))}>{name}</a>
          </>
        )}
      </For>
    </nav>
  );
}
