import { type Accessor, createEffect, createMemo, on } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment, RoomModelsQueryVariables } from "../generated/graphql.ts";
import { useWorkspace } from "../shell/workspace.tsx";

const RoomModels = graphql(`
  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {
    room(id: $roomId) {
      id
      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }
      members(first: 200) { edges { node { id revision agent { id revision } } } }
    }
  }
`);

/** The models that a message would set to work. */
export function createRoomModels(message: Accessor<RoomModelsQueryVariables>): Accessor<ModelChoiceFragment[]> {
  const { status } = useWorkspace();
  const query = createQuery(RoomModels, message, "cache-and-network");

  // The server works the list out, so it is asked again when something that it depends on has changed.
  const settings = createMemo(() => JSON.stringify([status().defaultModel?.id, query.data()?.room?.members]));
  createEffect(on(settings, query.refetch, { defer: true }));

  return () => (message().intent === "NOTE" ? [] : nodesOf(query.data()?.room?.modelsFor));
}
