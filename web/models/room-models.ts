import type { Accessor } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment, RoomModelsQueryVariables } from "../generated/graphql.ts";

const RoomModels = graphql(`
  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {
    room(id: $roomId) {
      id
      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }
    }
  }
`);

/** The models that a message would set to work. */
export function createRoomModels(message: Accessor<RoomModelsQueryVariables>): Accessor<ModelChoiceFragment[]> {
  const query = createQuery(RoomModels, message, "cache-and-network");

  return () => (message().intent === "NOTE" ? [] : nodesOf(query.data()?.room?.modelsFor));
}
