import { visit } from "../client/attach.ts";
import { Failure } from "../failure.ts";
import { indented, lines, oneLine, words } from "../terminal/layout.ts";
import { printResult, revealed } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { REQUEST, type RequestNode, type RequestSummary, summarizeRequest } from "../views/requests.ts";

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

export function describeRequest(request: RequestSummary): string {
  const { room, state, title } = request;

  return lines(oneLine(`Request in ${room} (${words(state)}): ${title}`), describeHoldUp(request));
}

/** Why it goes no further, and what to do. Empty if nothing holds it up. */
export function describeHoldUp({ id, state, reason, choices }: RequestSummary): string {
  if (reason === null) return "";

  const remedies: Record<string, string> = {
    needs_clarification: `wardroom request answer ${id} ${choices.length > 0 ? "[TEXT] [--choice CHOICE]" : "TEXT"}`,
    failed: `wardroom request retry ${id}`,
  };
  const question = lines(revealed(reason), ...choices.map((choice) => `Choice: ${revealed(oneLine(choice))}`));

  return lines(indented(question), remedies[state] ?? "Open its room in the web workspace to go on.");
}
