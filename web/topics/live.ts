import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveTopic = graphql(`
  fragment LiveTopic on Topic {
    question { id }
    ...TopicStanding
    ...TopicParticipants
  }
`);

const LiveTurn = graphql(`
  fragment LiveTurn on Turn {
    ...TurnRow
    topic { id }
  }
`);

const LiveParticipationModel = graphql(`
  fragment LiveParticipationModel on Workspace {
    ...ParticipationModel
  }
`);

export const liveTopics: LiveFeature = {
  paged: ["Topic.turns"],
  follows: [
    follow(LiveTopic),
    follow(LiveTurn, (turn) => [{ owner: turn.topic, field: "turns" }]),
    follow(LiveParticipationModel),
  ],
};
