import { graphql } from "../generated/gql.ts";

export const UpdateWorkspace = graphql(`
  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {
    result: updateWorkspace(input: $input) { __typename ...Refusal }
  }
`);
