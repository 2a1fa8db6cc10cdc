import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveMcpServer = graphql(`
  fragment LiveMcpServer on McpServer {
    ...McpServerRow
    removedAt
  }
`);

export const liveMcpServers: LiveFeature = {
  follows: [
    follow(LiveMcpServer, (server) => [
      { owner: "Query", field: "mcpServers", holds: () => server.removedAt === null },
    ]),
  ],
};
