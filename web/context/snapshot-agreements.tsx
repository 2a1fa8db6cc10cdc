import Check from "lucide-solid/icons/check";
import Clock from "lucide-solid/icons/clock";
import X from "lucide-solid/icons/x";
import { createSignal, For, type JSX, Show } from "solid-js";
import { Wording } from "../agreements/wording.tsx";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { CompressionFragment, SnapshotFragment } from "../generated/graphql.ts";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Disclosure, Muted, Stack } from "../ui/layout.tsx";
import { MoreButton } from "../ui/more-button.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";

graphql(`
  fragment Compression on Compression {
    id
    state
    modelName
    batchesDone
    error
    rules { agreementNumbers text }
  }
`);

const OriginalsQuery = graphql(`
  query SnapshotOriginals($id: ID!, $after: String) {
    contextSnapshot(id: $id) {
      id
      agreements(first: 10, after: $after) {
        edges { node { id number body agreement { id number } } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

export function SnapshotAgreements(props: { snapshot: SnapshotFragment }): JSX.Element {
  return (
    <Show when={props.snapshot.agreementCount > 0}>
      <Disclosure open summary={`Agreements (${props.snapshot.agreementCount})`}>
        <Show when={props.snapshot.needsCompression} fallback={<Originals snapshotId={props.snapshot.id} />}>
          <Stack gap={2}>
            <Status look={lookOf(props.snapshot.compression)} />
            <Show when={!props.snapshot.compression}>
              <Muted>That is done when an agent first needs them.</Muted>
            </Show>
            <ErrorText message={props.snapshot.compression?.error} />
            <For each={props.snapshot.compression?.rules}>
              {({ agreementNumbers, text }) => (
                <div>
                  <Muted>For agreement {agreementNumbers.join(", ")}</Muted>
                  <Wording text={text} />
                </div>
              )}
            </For>
            <Disclosure summary="Originals, which prevail">
              <Originals snapshotId={props.snapshot.id} />
            </Disclosure>
          </Stack>
        </Show>
      </Disclosure>
    </Show>
  );
}

function lookOf(compression: CompressionFragment | null): StatusLook {
  switch (compression?.state) {
    case undefined:
      return { label: "Too long to quote, and not yet compressed", tone: "neutral", icon: Clock };
    case "RUNNING":
      return { label: `Compressing batch ${compression.batchesDone + 1}`, tone: "neutral" };
    case "READY":
      return { label: `Compressed by ${compression.modelName}`, tone: "good", icon: Check };
    case "FAILED":
      return { label: "Compression failed", tone: "bad", icon: X };
  }
}

function Originals(props: { snapshotId: string }): JSX.Element {
  const [after, setAfter] = createSignal<string | null>(null);
  const query = createQuery(OriginalsQuery, () => ({ id: props.snapshotId, after: after() }));

  return (
    <Loaded query={query} pick={(result) => result.contextSnapshot?.agreements}>
      {(originals) => (
        <Stack gap={2}>
          <For each={nodesOf(originals()).toSorted((a, b) => a.agreement.number - b.agreement.number)}>
            {({ agreement, number, body }) => (
              <div>
                <Muted>
                  Agreement {agreement.number}, version {number}
                </Muted>
                <Wording text={body} />
              </div>
            )}
          </For>
          <MoreButton
            query={query}
            hasMore={originals().pageInfo.hasNextPage}
            onMore={() => setAfter(originals().pageInfo.endCursor)}
          >
            Show more agreements
          </MoreButton>
        </Stack>
      )}
    </Loaded>
  );
}
