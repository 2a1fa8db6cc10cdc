import { useNavigate } from "@solidjs/router";
import GitCompare from "lucide-solid/icons/git-compare";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import type { DeliveryEvidenceFragment, PullRequestPaneFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { shortCommit } from "../ui/format.tsx";
import { Note } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { createComments } from "./comments.tsx";
import { walkChangesWithKeys } from "./diff-keys.ts";
import { FileBrowser, FileSearch } from "./file-browser.tsx";
import { createFiles, FileList } from "./file-list.tsx";
import { FilePatch } from "./file-patch.tsx";
import { notesOf } from "./notes.tsx";
import { showing } from "./place.ts";

interface ChangesProps {
  pull: PullRequestPaneFragment;
  delivery: DeliveryEvidenceFragment;
}

const BASE = "base";

export default function ChangesTab(props: ChangesProps): JSX.Element {
  const address = useAddress();

  return (
    <Show when={address.get("since") ?? BASE} keyed>
      {(since) => <Changes {...props} since={since === BASE ? undefined : since} />}
    </Show>
  );
}

function Changes(props: ChangesProps & { since: string | undefined }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const [search, setSearch] = createSignal("");
  const files = createFiles(props.delivery.id, props.since, search);
  const comments = createComments(() => props.pull.id);

  const others = () => nodesOf(props.pull.deliveries).filter(({ id }) => id !== props.delivery.id);
  const compared = () => others().find(({ id }) => id === props.since);
  const notes = createMemo(() =>
    notesOf(
      props.delivery.review?.findings ?? [],
      comments.list().filter(({ commit }) => commit === props.delivery.commit),
    ).filter(({ side }) => !props.since || side === "AFTER"),
  );

  // Searching narrows the list, and leaves the open file alone.
  const firstPath = createMemo<string | undefined>((first) => first ?? files.list()?.[0]?.path);
  const shown = () => address.get("file") ?? firstPath();

  walkChangesWithKeys({ files: files.list, loadMore: files.loadMore, shown, notes });

  return (
    <>
      <FileSearch label="Find a file" onSearch={setSearch}>
        <Show when={others().length > 0}>
          <Picker
            compact
            label="Compare with"
            icon={GitCompare}
            choices={[
              { value: BASE, label: "Against its base", hint: shortCommit(props.delivery.baseCommit) },
              ...others().map(({ id, number, commit }) => ({
                value: id,
                label: `Against delivery ${number}`,
                hint: shortCommit(commit),
              })),
            ]}
            value={props.since ?? BASE}
            onChange={(id) => navigate(address.with({ ...showing(undefined), since: id === BASE ? undefined : id }))}
          />
        </Show>
      </FileSearch>
      <Show when={compared() && compared()?.baseCommit !== props.delivery.baseCommit}>
        <Note>These two have different bases, so this also shows how {props.pull.targetBranch} moved.</Note>
      </Show>
      <Loaded query={files.query} pick={files.list}>
        {(list) => (
          <>
            <FailedPart query={[files.query, comments.query].find(({ error }) => error())} />
            <Show when={list().length === 0}>
              <Note>
                <Show when={search()} fallback="No file differs.">
                  No changed file matches. <a href={address.with(showing(search()))}>Open {search()}</a>
                </Show>
              </Note>
            </Show>
            <FileBrowser
              list={
                <FileList
                  place={`changes.${props.delivery.id}.${props.since}.${search()}`}
                  files={list()}
                  search={search()}
                  notes={notes()}
                  shown={shown()}
                  onEnd={files.loadMore}
                />
              }
            >
              <Show when={shown()} keyed>
                {(path) => (
                  <FilePatch
                    pullId={props.pull.id}
                    delivery={props.delivery}
                    since={props.since}
                    path={path}
                    notes={notes()}
                  />
                )}
              </Show>
            </FileBrowser>
          </>
        )}
      </Loaded>
    </>
  );
}
