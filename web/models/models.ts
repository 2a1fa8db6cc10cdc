import type { Accessor } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";

graphql(`
  fragment ProviderSummary on Provider {
    id
    baseUrl
    hasKey
    scripted
  }
`);

graphql(`
  fragment ModelChoice on Model {
    id
    name
    provider { ...ProviderSummary }
  }
`);

const ModelsQuery = graphql(`
  query Models {
    models(first: 200) { edges { node { ...ModelChoice } } }
  }
`);

export function createModels(): Accessor<ModelChoiceFragment[]> {
  const query = createQuery(ModelsQuery, () => ({}));

  return () => nodesOf(query.data()?.models);
}

export function modelChoice(model: ModelChoiceFragment): Choice {
  return { value: model.id, label: model.name, hint: model.provider.baseUrl };
}
