import { graphql } from "../generated/gql.ts";

export const UpdateRoom = graphql(`
  mutation UpdateRoom($input: UpdateRoomInput!) {
    result: updateRoom(input: $input) { __typename ...Refusal }
  }
`);
