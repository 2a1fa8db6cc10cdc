import { makeEventListener } from "@solid-primitives/event-listener";
import { useNavigate } from "@solidjs/router";
import Search from "lucide-solid/icons/search";
import { createEffect, createSignal, createUniqueId, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import form from "../ui/form.module.css";
import { isComposing } from "../ui/keys.ts";
import { Muted } from "../ui/layout.tsx";
import styles from "./code.module.css";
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

  makeEventListener(window, "keydown", (event) => {
    const isTyping = (event.target as Element).closest("input, textarea, [role=listbox], [role=menu], [role=dialog]");
    if (event.key !== "t" || isTyping || event.metaKey || event.ctrlKey || event.altKey) return;

    event.preventDefault();
    setOpen(true);
  });

  return (
    <>
      <Button icon={Search} aria-keyshortcuts="t" title="Press T" onClick={() => setOpen(true)}>
        Go to file
      </Button>
      <Show when={open()}>
        <Dialog title="Go to file" onClose={() => setOpen(false)}>
          <Finder source={props.source} onChosen={() => setOpen(false)} />
        </Dialog>
      </Show>
    </>
  );
}

function Finder(props: { source: Source; onChosen: () => void }): JSX.Element {
  const place = useCodePlace();
  const navigate = useNavigate();
  const id = createUniqueId();
  const [typed, setTyped] = createSignal("");
  const [active, setActive] = createSignal(0);
  const [entered, setEntered] = createSignal(false);

  const query = createQuery(FindFilesQuery, () => ({
    id: props.source.projectId,
    at: props.source.commit,
    query: typed().trim(),
  }));
  const page = () => (query.error() ? undefined : query.data()?.project?.snapshot?.findFiles);
  const paths = () => nodesOf(page()).map(({ path }) => path);

  // An Enter that outruns the answer waits for it, rather than opening a match of fewer letters.
  createEffect(() => {
    if (!entered() || query.fetching()) return;

    const path = paths()[active()];
    setEntered(false);
    if (path === undefined) return;

    navigate(place.to(path));
    props.onChosen();
  });

  function type(text: string): void {
    setActive(0);
    setTyped(text);
  }

  function press(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (isComposing(event) || (by === undefined && event.key !== "Enter")) return;

    event.preventDefault();
    if (by === undefined) return void setEntered(true);

    setActive(Math.max(Math.min(active() + by, paths().length - 1), 0));
    document.getElementById(`${id}-${active()}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <input
        class={form.input}
        role="combobox"
        aria-label="File name"
        aria-expanded="true"
        aria-controls={id}
        aria-activedescendant={`${id}-${active()}`}
        placeholder="Words of its name or folders"
        maxlength={200}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
      />
      <div class={styles.matches} id={id} role="listbox" aria-label="Matching files">
        <For each={paths()}>
          {(path, index) => (
            <a
              id={`${id}-${index()}`}
              role="option"
              tabindex="-1"
              aria-selected={index() === active()}
              href={place.to(path)}
              onClick={props.onChosen}
            >
              {path}
            </a>
          )}
        </For>
      </div>
      <ErrorText message={query.error()} />
      <Muted>
        {page()?.pageInfo.hasNextPage
          ? "These are the best 50. Type more to narrow them."
          : page() && paths().length === 0 && "No file matches."}
      </Muted>
    </>
  );
}
