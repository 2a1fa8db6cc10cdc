import type { Api } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { Failure } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import type { RequestFragment } from "../generated/graphql.ts";
import { describeRequest } from "../terminal/descriptions.ts";
import { printResult } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { summarizeRequest } from "../views/requests.ts";

const REQUEST_ID = graphql(`
  query RequestId($id: ID!) { request(id: $id) { id } }
`);

const CONTINUE_REQUEST = graphql(`
  mutation ContinueRequest($input: ContinueRequestInput!) {
    result: continueRequest(input: $input) { ...Request ...Refused }
  }
`);

const RETRY_REQUEST = graphql(`
  mutation RetryRequest($input: RetryRequestInput!) {
    result: retryRequest(input: $input) { ...Request ...Refused }
  }
`);

const STOP_REQUEST = graphql(`
  mutation StopRequest($input: StopRequestInput!) {
    result: stopRequest(input: $input) { ...Request ...Refused }
  }
`);

export function answerRequest(
  id: string,
  body: string | undefined,
  options: OutputOptions & { choice?: string },
): Promise<void> {
  if (!body?.trim() && options.choice === undefined) throw new Failure("usage", "Give an answer, or a --choice.");

  return changeRequest(id, options, (api) => api.mutate(CONTINUE_REQUEST, { id, body, choice: options.choice }));
}

export function retryRequest(id: string, options: OutputOptions): Promise<void> {
  return changeRequest(id, options, (api) => api.mutate(RETRY_REQUEST, { id }));
}

export function stopRequest(id: string, options: OutputOptions): Promise<void> {
  return changeRequest(id, options, (api) => api.mutate(STOP_REQUEST, { id }));
}

function changeRequest(
  id: string,
  { data, json }: OutputOptions,
  change: (api: Api) => Promise<RequestFragment>,
): Promise<void> {
  return visit(data, "join", async (api) => {
    if (!(await api.query(REQUEST_ID, { id })).request)
      throw new Failure("not_found", `There is no request ${id}. \`wardroom status\` lists those that wait.`);

    const request = summarizeRequest(await change(api));
    printResult({ request }, json, describeRequest(request));
  });
}
