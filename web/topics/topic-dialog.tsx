import { Key } from "@solid-primitives/keyed";
import { useNavigate } from "@solidjs/router";
import BookOpen from "lucide-solid/icons/book-open";
import { createSignal, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageTextFragment, TurnRowFragment } from "../generated/graphql.ts";
import { modes } from "../rooms/modes.ts";
import { useAddress } from "../shell/address.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { counted, Time } from "../ui/format.tsx";
import { Disclosure, Fact, Facts, Fill, Muted, Row, Section, Stack } from "../ui/layout.tsx";
import { MenuItem } from "../ui/menu.tsx";
import { MoreButton } from "../ui/more-button.tsx";
import { Status } from "../ui/status.tsx";
import { share, TopicActions } from "./topic-actions.tsx";
import styles from "./topics.module.css";
import { TurnActivity } from "./turn-activity.tsx";
import { turnLook } from "./turn-look.ts";

const TopicQuery = graphql(`
  query TopicTurns($id: ID!, $before: String) {
    topic(id: $id) {
      id
      turns(last: 50, before: $before) {
        edges { node { ...TurnRow } }
        pageInfo { ...EarlierPages }
      }
      ...TopicStanding
      ...TopicParticipants
    }
  }
`);

const TurnQuery = graphql(`
  query Turn($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on Turn { ...TurnRow }
    }
  }
`);

/** The topic or the turn that the address names. */
export function TopicDialogs(): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const close = () => navigate(address.with({ topic: undefined, turn: undefined }));

  return (
    <>
      <Show when={address.get("topic")} keyed>
        {(id) => (
          <Dialog title="Discussion" onClose={close}>
            <TopicDetails id={id} />
          </Dialog>
        )}
      </Show>
      <Show when={address.get("turn")} keyed>
        {(id) => (
          <Dialog title="Behind this message" onClose={close}>
            <TurnDetails id={id} />
          </Dialog>
        )}
      </Show>
    </>
  );
}

export function TurnItem(props: { message: MessageTextFragment }): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();

  return (
    <Show when={props.message.turn}>
      {(turn) => (
        <MenuItem icon={BookOpen} label="What it read" onSelect={() => navigate(address.with({ turn: turn().id }))} />
      )}
    </Show>
  );
}

function TopicDetails(props: { id: string }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(TopicQuery, () => ({ id: props.id, before: before() }));

  return (
    <Loaded query={query} pick={(result) => result.topic} missing="This topic does not exist">
      {(topic) => (
        <Stack gap={4}>
          <Facts>
            <Fact name="Mode">{modes[topic().mode].label}</Fact>
            <Show when={topic().rounds}>{(rounds) => <Fact name="Rounds">{share(rounds())}</Fact>}</Show>
            <Show when={topic().mode === "PEER"}>
              <Fact name="Checks">{share(topic().participationChecks)}</Fact>
            </Show>
            <Fact name="Responses">
              {share(topic().responses)}
              <For each={nodesOf(topic().participants)}>
                {({ member, responses }) => (
                  <div>
                    <Muted>
                      {member.name}: {share(responses)}
                    </Muted>
                  </div>
                )}
              </For>
            </Fact>
          </Facts>
          <Show when={topic().state !== "IDLE"}>
            <Row wrap>
              <TopicActions topic={topic()} />
            </Row>
          </Show>
          <Section title="Turns">
            <Stack gap={1}>
              <MoreButton
                query={query}
                hasMore={topic().turns.pageInfo.hasPreviousPage}
                onMore={() => setBefore(topic().turns.pageInfo.startCursor)}
              >
                Show earlier turns
              </MoreButton>
              <Key each={nodesOf(topic().turns)} by="id" fallback={<Muted>Nobody has taken a turn.</Muted>}>
                {(turn) => <TurnEntry turn={turn()} />}
              </Key>
            </Stack>
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}

function TurnDetails(props: { id: string }): JSX.Element {
  const query = createQuery(TurnQuery, () => ({ id: props.id }));

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "Turn" && node} missing="This turn does not exist">
      {(turn) => <TurnEntry open turn={turn()} />}
    </Loaded>
  );
}

function TurnEntry(props: { turn: TurnRowFragment; open?: boolean }): JSX.Element {
  return (
    <div>
      <Disclosure
        open={props.open}
        summary={
          <>
            <Fill>
              <strong>{props.turn.member.name}</strong> · <Time at={props.turn.createdAt} />
              {props.turn.attempts > 1 && ` · ${counted(props.turn.attempts, "attempt")}`}
            </Fill>
            <Status look={turnLook(props.turn)} />
          </>
        }
      >
        <Show when={props.turn.run} fallback={<Muted>No model was asked.</Muted>}>
          {(run) => <TurnActivity runId={run().id} />}
        </Show>
      </Disclosure>
      <Show when={props.turn.status === "RUNNING" && props.turn.run?.status === "WAITING"}>
        <p class={styles.reason}>Close this to answer its question, which is above the message field.</p>
      </Show>
      <Show when={props.turn.reason}>
        <p class={styles.reason}>{props.turn.reason}</p>
      </Show>
    </div>
  );
}
