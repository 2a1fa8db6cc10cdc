import { graphql } from "../generated/gql.ts";
import { follow, type LiveFeature } from "../live/feature.ts";

const LiveSnapshot = graphql(`
  fragment LiveSnapshot on ContextSnapshot {
    id
    createdAt
    task { id }
    compression { ...Compression }
  }
`);

const LiveCompression = graphql(`
  fragment LiveCompression on Compression {
    ...Compression
  }
`);

export const liveContext: LiveFeature = {
  paged: ["Task.contexts", "ContextSnapshot.agreements"],
  follows: [follow(LiveSnapshot, ({ task }) => [{ owner: task, field: "contexts" }]), follow(LiveCompression)],
  outdated: [
    // One guide completes the text of every snapshot that shares it, and the event names only the guide.
    { on: ["compression.updated"], fields: ["contextSnapshot.text"] },
  ],
};
