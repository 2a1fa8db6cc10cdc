import { Key } from "@solid-primitives/keyed";
import CirclePause from "lucide-solid/icons/circle-pause";
import CircleSlash from "lucide-solid/icons/circle-slash";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type {
  MessageTopicFragment,
  ParticipantRowFragment,
  TopicStandingFragment,
  TopicState,
  TurnStatus,
} from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { RunningTime } from "../ui/elapsed.tsx";
import { ErrorText, FailedPart } from "../ui/feedback.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { share, TopicActions } from "./topic-actions.tsx";
import styles from "./topics.module.css";
import { turnLook } from "./turn-look.ts";

graphql(`
  fragment MessageTopic on Message {
    id
    topic { question { id } lastMessage { id } ...TopicStanding }
  }
`);

graphql(`
  fragment ParticipantRow on Participant {
    member { id name }
    responses { used limit }
    latestTurn { actions { retry { open } } ...TurnRow }
  }
`);

graphql(`
  fragment TopicParticipants on Topic {
    id
    participants(first: 200) { edges { node { ...ParticipantRow } } }
  }
`);

const ParticipantsQuery = graphql(`
  query TopicParticipants($id: ID!) {
    topic(id: $id) { id ...TopicParticipants }
  }
`);

const RetryTurn = graphql(`
  mutation RetryTurn($input: RetryTurnInput!) {
    result: retryTurn(input: $input) { __typename ...Refusal }
  }
`);

const haltLooks: Partial<Record<TopicState, StatusLook>> = {
  PAUSED: { label: "Paused", tone: "attention", icon: CirclePause },
  STOPPED: { label: "Stopped", tone: "neutral", icon: CircleSlash },
};

/** How a discussion stands. It follows the topic's last message, which is where the user is looking. */
export function TopicBar(props: { message: MessageTopicFragment }): JSX.Element {
  const ended = () => {
    const { id, topic } = props.message;
    return topic?.question && topic.lastMessage?.id === id ? topic : undefined;
  };

  return <Show when={ended()}>{(topic) => <Bar topic={topic()} />}</Show>;
}

function Bar(props: { topic: TopicStandingFragment }): JSX.Element {
  const address = useAddress();
  const query = createQuery(ParticipantsQuery, () => ({ id: props.topic.id }));

  const turnsThatAre = (...statuses: TurnStatus[]) =>
    nodesOf(query.data()?.topic?.participants)
      .map(({ latestTurn }) => latestTurn)
      .filter(({ status }) => statuses.includes(status));
  const silent = () => turnsThatAre("SKIPPED", "DUPLICATE").length;

  return (
    <section class={styles.bar} data-state={props.topic.state} aria-label="Discussion" aria-live="off">
      <div class={styles.line}>
        <Show when={haltLooks[props.topic.state]}>{(look) => <Status look={look()} />}</Show>
        <a href={address.with({ topic: props.topic.id })}>
          {props.topic.responses.used > 0 ? `${share(props.topic.responses)} responses` : "Discussion"}
          {props.topic.mode === "PEER" && ` · ${share(props.topic.participationChecks)} checks`}
          {props.topic.rounds && ` · ${share(props.topic.rounds)} rounds`}
          {silent() > 0 && ` · ${silent()} skipped`} ›
        </a>
        <TopicActions topic={props.topic} />
      </div>
      <Show when={props.topic.reason}>
        <p>{props.topic.reason}</p>
      </Show>
      <Key each={turnsThatAre("QUEUED", "RUNNING", "FAILED")} by="id">
        {(turn) => <TurnLine turn={turn()} />}
      </Key>
      <FailedPart inline query={query} />
    </section>
  );
}

function TurnLine(props: { turn: ParticipantRowFragment["latestTurn"] }): JSX.Element {
  const retry = createMutation(RetryTurn);

  return (
    <div class={styles.line}>
      <strong>{props.turn.member.name}</strong>
      <Status look={turnLook(props.turn)} />
      <RunningTime since={props.turn.status === "RUNNING" ? props.turn.run?.createdAt : null} />
      <Show when={props.turn.actions.retry.open}>
        <Button look="quiet" busy={retry.pending()} onClick={() => retry.run({ id: props.turn.id })}>
          Retry
        </Button>
      </Show>
      {/* A failed response has a message of its own. */}
      <Show when={props.turn.kind === "CHECK" && props.turn.reason}>
        {(reason) => (
          <span class={styles.cause} title={reason()}>
            {reason()}
          </span>
        )}
      </Show>
      <ErrorText message={retry.error()} />
    </div>
  );
}
