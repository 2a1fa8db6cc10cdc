import { graphql } from "../generated/gql.ts";

export const UpdateProject = graphql(`
  mutation UpdateProject($input: UpdateProjectInput!) {
    result: updateProject(input: $input) { __typename ...Refusal }
  }
`);
