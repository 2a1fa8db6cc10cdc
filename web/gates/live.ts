import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveGate = graphql(`
  fragment LiveGate on Gate {
    ...GateCard
    status
    room { id }
  }
`);

export const liveGates: LiveFeature = {
  follows: [
    follow(LiveGate, (gate) =>
      [gate.room, gate.task].map((owner) => ({ owner, field: "gates", holds: () => gate.status === "PENDING" })),
    ),
  ],
};
