import { For, type JSX, Show } from "solid-js";
import { Wording } from "../agreements/wording.tsx";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ContextSection, SnapshotFragment } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Time } from "../ui/format.tsx";
import { Disclosure, Muted, OnwardLink, Row, Stack } from "../ui/layout.tsx";
import { SnapshotAgreements } from "./snapshot-agreements.tsx";

graphql(`
  fragment Snapshot on ContextSnapshot {
    id
    createdAt
    budgetBytes
    usedBytes
    text
    agreementCount
    needsCompression
    compression { ...Compression }
    excerpts { section label text omittedBytes message { id room { id } } }
    cuts { section description }
  }
`);

const SnapshotQuery = graphql(`
  query ContextSnapshot($id: ID!) {
    contextSnapshot(id: $id) { ...Snapshot }
  }
`);

const sectionTitles: Record<ContextSection, string> = {
  REFERENCES: "References",
  RECENT: "Recent messages",
  OTHER_ROOMS: "Home room and General",
  RELATED: "Related older messages",
  SUMMARY: "Summary",
};

const HISTORY: ContextSection[] = ["RECENT", "OTHER_ROOMS", "RELATED", "SUMMARY"];

/** `onLeave` is called when the user follows a link to a message. */
export function SnapshotView(props: { id: string; onLeave?: () => void }): JSX.Element {
  const query = createQuery(SnapshotQuery, () => ({ id: props.id }));

  return (
    <Loaded query={query} pick={(result) => result.contextSnapshot}>
      {(snapshot) => (
        <Stack gap={2}>
          <Muted>
            Frozen at <Time at={snapshot().createdAt} /> · {sizeOf(snapshot())}
          </Muted>
          <Show
            when={snapshot().text !== "" || snapshot().cuts.length > 0}
            fallback={<p>The room had no earlier messages and no agreements.</p>}
          >
            <div>
              <Excerpts snapshot={snapshot()} section="REFERENCES" onLeave={props.onLeave} />
              <SnapshotAgreements snapshot={snapshot()} />
              <For each={HISTORY}>
                {(section) => <Excerpts snapshot={snapshot()} section={section} onLeave={props.onLeave} />}
              </For>
              <Cuts cuts={snapshot().cuts} />
              <Show when={snapshot().text}>
                {(text) => (
                  <Disclosure summary="As models read it">
                    <Wording exact text={text()} />
                  </Disclosure>
                )}
              </Show>
            </div>
          </Show>
        </Stack>
      )}
    </Loaded>
  );
}

function sizeOf({ usedBytes, budgetBytes }: SnapshotFragment): string {
  const budget = `${budgetBytes.toLocaleString()} bytes`;

  return usedBytes === null ? `at most ${budget}` : `${usedBytes.toLocaleString()} of ${budget}`;
}

function Cuts(props: { cuts: SnapshotFragment["cuts"] }): JSX.Element {
  return (
    <Show when={props.cuts.length > 0}>
      <Disclosure open summary="What was cut">
        <Stack gap={2}>
          <For each={props.cuts}>
            {({ section, description }) => (
              <div>
                <Muted>{sectionTitles[section]}</Muted>
                <p>{description}</p>
              </div>
            )}
          </For>
        </Stack>
      </Disclosure>
    </Show>
  );
}

function Excerpts(props: { snapshot: SnapshotFragment; section: ContextSection; onLeave?: () => void }): JSX.Element {
  const excerpts = () => props.snapshot.excerpts.filter(({ section }) => section === props.section);
  const isSummary = () => props.section === "SUMMARY";

  return (
    <Show when={excerpts().length > 0}>
      <Disclosure summary={`${sectionTitles[props.section]}${isSummary() ? "" : ` (${excerpts().length})`}`}>
        <Stack gap={2}>
          <For each={excerpts()}>
            {({ label, text, omittedBytes, message }) => (
              <div>
                <Row wrap>
                  <Muted>
                    {label}
                    {omittedBytes > 0 && ` · ${omittedBytes.toLocaleString()} bytes cut`}
                  </Muted>
                  <Show when={message}>
                    {(original) => (
                      <OnwardLink href={messageAddress(original().room.id, original().id)} onClick={props.onLeave}>
                        {isSummary() ? "Last message covered" : "Original"}
                      </OnwardLink>
                    )}
                  </Show>
                </Row>
                <Wording exact text={text} />
              </div>
            )}
          </For>
        </Stack>
      </Disclosure>
    </Show>
  );
}
