import { graphql } from "../generated/gql.ts";

graphql(`
  fragment Seat on Member {
    ...Author
    createdAt
    active
  }
`);

graphql(`
  fragment RoomMembers on Room {
    members(first: 200) { edges { node { ...Seat } } }
  }
`);
