import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveRoomCounts = graphql(`
  fragment LiveRoomCounts on Event {
    room { id attentionCount runningCount ...Unread }
  }
`);

const LiveRoom = graphql(`
  fragment LiveRoom on Room {
    ...RoomLink
    ...RoomSettings
  }
`);

const LiveMember = graphql(`
  fragment LiveMember on Member {
    ...MemberSettings
    removedAt
    room { id }
  }
`);

const LiveMessage = graphql(`
  fragment LiveMessage on Message {
    ...MessageRow
    room { id }
  }
`);

export const liveRooms: LiveFeature = {
  paged: ["Query.rooms"],
  follows: [
    follow(LiveRoomCounts),
    follow(LiveRoom, () => [{ owner: "Query", field: "rooms" }]),
    follow(LiveMember, (member) => [{ owner: member.room, field: "members", holds: () => !member.removedAt }]),
    follow(LiveMessage, (message) => [
      { owner: message.room, field: "messages", holds: () => message.status !== "DISCARDED" },
    ]),
  ],
};
