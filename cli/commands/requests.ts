import { visit } from "../client/attach.ts";
import { Failure } from "../failure.ts";
import { describeRequest } from "../terminal/descriptions.ts";
import { printResult } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { REQUEST, type RequestNode, summarizeRequest } from "../views/requests.ts";

export function answerRequest(
  id: string,
  body: string | undefined,
  options: OutputOptions & { choice?: string },
): Promise<void> {
  if (!body?.trim() && options.choice === undefined) throw new Failure("usage", "Give an answer, or a --choice.");

  return changeRequest("continueRequest", { id, body, choice: options.choice }, options);
}

export function changeRequest(
  mutation: "continueRequest" | "retryRequest" | "stopRequest",
  input: { id: string; body?: string; choice?: string },
  { data, json }: OutputOptions,
): Promise<void> {
  return visit(data, "join", async (api) => {
    const query = "query ($id: ID!) { request(id: $id) { id } }";
    if (!(await api.query<{ request: object | null }>(query, { id: input.id })).request)
      throw new Failure("not_found", `There is no request ${input.id}. \`wardroom status\` lists those that wait.`);

    const request = summarizeRequest(await api.mutate<RequestNode>(mutation, input, `... on Request { ${REQUEST} }`));
    printResult({ request }, json, describeRequest(request));
  });
}
