import type { Accessor } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery, type Query } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment, ModelsQuery } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";

graphql(`
  fragment ProviderSummary on Provider {
    id
    revision
    name
    baseUrl
    hasKey
    keyVariable
    maxConcurrentCalls
    callTimeoutSeconds
    scripted
  }
`);

graphql(`
  fragment ModelChoice on Model {
    id
    createdAt
    revision
    name
    contextTokens
    acceptsImages
    inputPrice
    cachedPrice
    outputPrice
    readiness { state reason }
    provider { ...ProviderSummary }
  }
`);

const Models = graphql(`
  query Models {
    models(first: 200) { edges { node { ...ModelChoice } } }
  }
`);

export function createModelsQuery(): Query<ModelsQuery> {
  return createQuery(Models, () => ({}));
}

export function createModels(): Accessor<ModelChoiceFragment[]> {
  const query = createModelsQuery();

  return () => nodesOf(query.data()?.models);
}

export function modelChoice(model: ModelChoiceFragment): Choice {
  return { value: model.id, label: model.name, hint: model.provider.name };
}
