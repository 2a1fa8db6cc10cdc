import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { DiffSide, LineRange } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { FailedPart, Loaded } from "../ui/feedback.tsx";
import { CommentForm } from "./comments.tsx";
import { Diff } from "./diff.tsx";
import { type Note, Notes } from "./notes.tsx";
import { PatchFrame } from "./patch-frame.tsx";
import { PatchSection } from "./patch-section.tsx";
import { type Place, parsePart, parsePlace, placeKey, showing } from "./place.ts";

const PatchQuery = graphql(`
  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {
    node(id: $id) {
      __typename
      id
      ... on Delivery {
        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) { ...ShownPatch }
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

export function FilePatch(props: FilePatchProps): JSX.Element {
  const address = useAddress();
  const [revealed, setRevealed] = createSignal<LineRange[]>([]);
  const [drafting, setDrafting] = createSignal<Place>();
  const [paths, setPaths] = createSignal({ BEFORE: props.path, AFTER: props.path });

  // In a comparison the left side is not the base, so a note on the base has no line there.
  const sides: DiffSide[] = props.since ? ["AFTER"] : ["BEFORE", "AFTER"];
  const notes = createMemo(() => props.notes.filter(({ path, side }) => path === paths()[side]));
  const focus = createMemo(() => parsePlace(address.get("line")));

  const query = createQuery(PatchQuery, () => ({
    id: props.delivery.id,
    path: props.path,
    since: props.since,
    slice: parsePart(address.get("part")),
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
    <PatchSection path={props.path} file={loaded()?.file}>
      {(isSplit) => (
        <Loaded
          query={query}
          pick={loaded}
          missing="This delivery has no such file"
          instead={<LinkButton href={address.with(showing(undefined))}>Show its first change</LinkButton>}
        >
          {(patch) => (
            <PatchFrame
              patch={patch()}
              partHref={(part) => address.with({ ...showing(props.path), part: String(part) })}
              elsewhere={<NoteLinks path={props.path} notes={notes()} />}
              withoutLines={
                <div class="diff-slot">
                  <Notes notes={notes()} />
                </div>
              }
            >
              <FailedPart query={query} />
              <Diff
                patch={patch().text}
                gaps={patch().gaps}
                split={isSplit()}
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
            </PatchFrame>
          )}
        </Loaded>
      )}
    </PatchSection>
  );
}

function NoteLinks(props: { path: string; notes: Note[] }): JSX.Element {
  const address = useAddress();

  return (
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
  );
}
