import { useNavigate } from "@solidjs/router";
import Search from "lucide-solid/icons/search";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { onShortcut } from "../shortcuts/shortcuts.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Finder } from "../ui/finder.tsx";
import { type Source, useCodePlace } from "./place.ts";

const FindFilesQuery = graphql(`
  query FindFiles($id: ID!, $at: String!, $query: String!) {
    project(id: $id) {
      id
      snapshot(at: $at) {
        findFiles(query: $query, first: 50) { edges { node { path } } pageInfo { hasNextPage } }
      }
    }
  }
`);

/** A button, and the key T, that open a search of every path in the commit. */
export function GoToFile(props: { source: Source }): JSX.Element {
  const [open, setOpen] = createSignal(false);

  onShortcut("goToFile", () => setOpen(true));

  return (
    <>
      <Button icon={Search} aria-keyshortcuts="t" title="Press T" onClick={() => setOpen(true)}>
        Go to file
      </Button>
      <Show when={open()}>
        <Dialog bare title="Go to file" onClose={() => setOpen(false)}>
          <FileFinder source={props.source} onChosen={() => setOpen(false)} />
        </Dialog>
      </Show>
    </>
  );
}

function FileFinder(props: { source: Source; onChosen: () => void }): JSX.Element {
  const place = useCodePlace();
  const navigate = useNavigate();
  const [typed, setTyped] = createSignal("");

  const query = createQuery(FindFilesQuery, () => ({
    id: props.source.projectId,
    at: props.source.commit,
    query: typed().trim(),
  }));
  const page = () => (query.error() ? undefined : query.data()?.project?.snapshot?.findFiles);
  const matches = createMemo(() => nodesOf(page()).map(({ path }) => ({ key: path })));

  return (
    <Finder
      label="File name"
      placeholder="Find a file by name or folder…"
      listLabel="Matching files"
      matches={matches()}
      pending={query.fetching()}
      onType={setTyped}
      onChoose={({ key }) => {
        navigate(place.to(key));
        props.onChosen();
      }}
      error={query.error()}
      note={
        page()?.pageInfo.hasNextPage
          ? "These are the best 50. Type more to narrow them."
          : matches().length === 0 && (page() ? "No file matches." : "Looking for files…")
      }
    >
      {(match) => <code>{match().key}</code>}
    </Finder>
  );
}
