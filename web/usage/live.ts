import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveCall = graphql(`
  fragment LiveCall on ModelCall {
    ...CallRow
    agent { id usageToday { ...Spend } }
    run { id task { id usage { ...Spend } } }
  }
`);

const LiveTaskBudget = graphql(`
  fragment LiveTaskBudget on Workspace {
    ...TaskBudget
  }
`);

export const liveUsage: LiveFeature = {
  paged: ["Run.calls"],
  follows: [follow(LiveCall, (call) => [{ owner: call.run, field: "calls" }]), follow(LiveTaskBudget)],
};
