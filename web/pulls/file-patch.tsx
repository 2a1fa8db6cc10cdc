import Columns from "lucide-solid/icons/columns-2";
import Rows from "lucide-solid/icons/rows-2";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { DiffSide, LineRange } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
import { CommentForm } from "./comments.tsx";
import { Diff } from "./diff.tsx";
import { FileLine } from "./file-line.tsx";
import { type Note, Notes } from "./notes.tsx";
import { type Place, parsePlace, placeKey, showing } from "./place.ts";
import styles from "./pulls.module.css";

const PatchQuery = graphql(`
  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {
    node(id: $id) {
      __typename
      id
      ... on Delivery {
        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) {
          file { ...ChangedFile }
          binary
          text
          truncated
          slice
          sliceCount
          gaps { from to }
        }
      }
    }
  }
`);

interface FilePatchProps {
  pullId: string;
  delivery: { id: string; commit: string };
  since: string | undefined;
  path: string;
  /** Those of every file. */
  notes: Note[];
}

const LINES_AROUND_NOTE = 3;
const [split, setSplit] = createStored("split-diff", false);

export function FilePatch(props: FilePatchProps): JSX.Element {
  const address = useAddress();
  const [revealed, setRevealed] = createSignal<LineRange[]>([]);
  const [drafting, setDrafting] = createSignal<Place>();
  const [paths, setPaths] = createSignal({ BEFORE: props.path, AFTER: props.path });

  // In a comparison the left side is not the base, so a note on the base has no line there.
  const sides: DiffSide[] = props.since ? ["AFTER"] : ["BEFORE", "AFTER"];
  const notes = createMemo(() => props.notes.filter(({ path, side }) => path === paths()[side]));
  const focus = createMemo(() => parsePlace(address.get("line")));
  const part = () => Number.parseInt(address.get("part") ?? "", 10) || undefined;

  const query = createQuery(PatchQuery, () => ({
    id: props.delivery.id,
    path: props.path,
    since: props.since,
    slice: part() && (part() ?? 1) - 1,
    at: focus(),
    reveal: [
      ...revealed(),
      ...[...notes(), ...[focus() ?? []].flat()].map(({ side, line }) => ({
        side,
        from: line - LINES_AROUND_NOTE,
        to: line + LINES_AROUND_NOTE,
      })),
    ],
  }));

  const loaded = createMemo(() => {
    const node = query.data()?.node;
    const patch = node?.__typename === "Delivery" ? node.patch : null;
    if (patch?.file?.previousPath) setPaths({ BEFORE: patch.file.previousPath, AFTER: patch.file.path });

    return patch;
  });
  const isAt = (place: Place) => (other: Place | undefined) => other && placeKey(other) === placeKey(place);

  return (
    <section aria-label={`Changes to ${props.path}`}>
      <header class={styles.fileHeader}>
        <FileLine path={props.path} file={loaded()?.file}>
          <Show when={loaded()?.file === null}>
            <Muted>Unchanged</Muted>
          </Show>
        </FileLine>
        <Button look="quiet" icon={split() ? Rows : Columns} onClick={() => setSplit(!split())}>
          {split() ? "Unified" : "Split"}
        </Button>
      </header>
      <Loaded query={query} pick={loaded} missing="This delivery has no such file">
        {(patch) => (
          <Show
            when={patch().text !== "" || patch().gaps.length > 0}
            fallback={
              <>
                <p class={styles.note}>
                  {patch().binary ? "This file is binary or too large, so its lines are not shown." : "It is empty."}
                </p>
                <div class="diff-slot">
                  <Notes notes={notes()} />
                </div>
              </>
            }
          >
            <Parts path={props.path} slice={patch().slice} count={patch().sliceCount} notes={notes()} />
            <Show when={patch().truncated}>
              <p class={styles.note}>Very long lines are cut short, and end in “…”.</p>
            </Show>
            <ErrorText message={query.error()} />
            <Diff
              patch={patch().text}
              gaps={patch().gaps}
              split={split()}
              sides={sides}
              focus={focus()}
              noted={[...notes(), ...[drafting() ?? []].flat()]}
              onPick={setDrafting}
              onReveal={(lines) => setRevealed([...revealed(), { side: "AFTER", ...lines }])}
            >
              {(place) => (
                <>
                  <Notes notes={notes().filter(isAt(place))} />
                  <Show when={isAt(place)(drafting())}>
                    <CommentForm
                      pullId={props.pullId}
                      at={{ ...place, commit: props.delivery.commit, path: paths()[place.side] }}
                      onClose={() => setDrafting(undefined)}
                    />
                  </Show>
                </>
              )}
            </Diff>
            <Parts path={props.path} slice={patch().slice} count={patch().sliceCount} notes={[]} />
          </Show>
        )}
      </Loaded>
    </section>
  );
}

/** The way to a big file's other slices, and to the notes that may lie in them. */
function Parts(props: { path: string; slice: number; count: number; notes: Note[] }): JSX.Element {
  const address = useAddress();
  const toPart = (part: number) => address.with({ ...showing(props.path), part: String(part) });

  return (
    <Show when={props.count > 1}>
      <nav class={styles.fileHeader} aria-label="Parts of the file">
        <Fill>
          <Muted>
            Part {props.slice + 1} of {props.count}
            <For each={props.notes}>
              {(note) => (
                <>
                  {" · "}
                  <a href={address.with(showing(props.path, note))}>
                    {note.finding ? "Finding" : "Comment"} at {note.line}
                  </a>
                </>
              )}
            </For>
          </Muted>
        </Fill>
        <Show when={props.slice > 0}>
          <LinkButton look="quiet" href={toPart(props.slice)}>
            Previous part
          </LinkButton>
        </Show>
        <Show when={props.slice + 1 < props.count}>
          <LinkButton look="quiet" href={toPart(props.slice + 2)}>
            Next part
          </LinkButton>
        </Show>
      </nav>
    </Show>
  );
}
