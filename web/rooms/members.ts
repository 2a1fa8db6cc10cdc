import { graphql } from "../generated/gql.ts";
import type { SeatFragment } from "../generated/graphql.ts";

graphql(`
  fragment Seat on Member {
    ...Author
    createdAt
    enabled
    agent { id enabled }
  }
`);

graphql(`
  fragment RoomMembers on Room {
    members(first: 200) { edges { node { ...Seat } } }
  }
`);

export function isActive(member: SeatFragment): boolean {
  return member.enabled && member.agent.enabled;
}
