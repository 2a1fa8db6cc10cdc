import CircleStop from "lucide-solid/icons/circle-stop";
import Play from "lucide-solid/icons/play";
import { type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { TopicStandingFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";

graphql(`
  fragment TopicStanding on Topic {
    id
    revision
    mode
    state
    reason
    responses { used limit }
    participationChecks { used limit }
    rounds { used limit }
    actions { stop { open } continue { open reason } }
  }
`);

const StopTopic = graphql(`
  mutation StopTopic($input: StopTopicInput!) {
    result: stopTopic(input: $input) { __typename ...Refusal }
  }
`);

const ContinueTopic = graphql(`
  mutation ContinueTopic($input: ContinueTopicInput!) {
    result: continueTopic(input: $input) { __typename ...Refusal }
  }
`);

export function TopicActions(props: { topic: TopicStandingFragment }): JSX.Element {
  const stop = createMutation(StopTopic);
  const renew = createMutation(ContinueTopic);
  const input = () => ({ id: props.topic.id, expectedRevision: props.topic.revision });

  return (
    <>
      <Show when={props.topic.actions.continue.open}>
        <Button
          look={props.topic.state === "PAUSED" ? "accent" : "quiet"}
          icon={Play}
          title="Renews this topic's budgets"
          busy={renew.pending()}
          onClick={() => renew.run(input())}
        >
          Continue
        </Button>
      </Show>
      <Show when={props.topic.actions.stop.open}>
        <Button look="quiet" icon={CircleStop} busy={stop.pending()} onClick={() => stop.run(input())}>
          Stop
        </Button>
      </Show>
      <ErrorText message={latestError(stop, renew)} />
    </>
  );
}

export function share({ used, limit }: { used: number; limit: number }): string {
  return `${used} of ${limit}`;
}
