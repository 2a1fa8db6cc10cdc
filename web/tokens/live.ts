import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveToken = graphql(`
  fragment LiveToken on Token {
    ...TokenRow
    revokedAt
  }
`);

export const liveTokens: LiveFeature = {
  follows: [follow(LiveToken, (token) => [{ owner: "Query", field: "tokens", holds: () => token.revokedAt === null }])],
};
