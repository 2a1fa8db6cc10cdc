// The mutations that several commands, or the demo, send.
import { graphql } from "../generated/gql.ts";
import type * as types from "../generated/graphql.ts";
import type { Document } from "./api.ts";

export const ANSWER_GATE: Document<types.AnswerGateMutation, types.AnswerGateMutationVariables> = graphql(`
  mutation AnswerGate($input: AnswerGateInput!) {
    result: answerGate(input: $input) { __typename ...Refused }
  }
`);

export const CANCEL_TASK: Document<types.CancelTaskMutation, types.CancelTaskMutationVariables> = graphql(`
  mutation CancelTask($input: CancelTaskInput!) {
    result: cancelTask(input: $input) { ...Task ...Refused }
  }
`);

export const CHECK_PROVIDER: Document<types.CheckProviderMutation, types.CheckProviderMutationVariables> = graphql(`
  mutation CheckProvider($input: CheckProviderInput!) {
    result: checkProvider(input: $input) { __typename ...Refused }
  }
`);

export const CONNECT_MODEL: Document<types.ConnectModelMutation, types.ConnectModelMutationVariables> = graphql(`
  mutation ConnectModel($input: ConnectModelInput!) {
    result: connectModel(input: $input) { ... on Model { provider { id } } ...Refused }
  }
`);

export const START_TASK: Document<types.StartTaskMutation, types.StartTaskMutationVariables> = graphql(`
  mutation StartTask($input: StartTaskInput!) {
    result: startTask(input: $input) { ... on Task { ...Task targetBranch } ...Refused }
  }
`);

export const ADD_PROJECT: Document<types.AddProjectMutation, types.AddProjectMutationVariables> = graphql(`
  mutation AddProject($input: AddProjectInput!) {
    result: addProject(input: $input) { ...Workplace ...Refused }
  }
`);
