import { stripVTControlCharacters } from "node:util";
import { type Api, present } from "../client/api.ts";
import { nodesOf } from "../client/pages.ts";
import { graphql } from "../generated/gql.ts";
import { say } from "../terminal/output.ts";

graphql(`
  fragment Logged on Run { command log { text } }
`);

const LOGS = graphql(`
  query Logs($id: ID!) {
    task(id: $id) {
      reasonCode
      runs(last: 1) { edges { node { ...Logged } } }
      pullRequest {
        delivery {
          setup { status run { ...Logged } }
          checks { edges { node { status run { ...Logged } } } }
        }
      }
    }
  }
`);

const SHOWN_LOG_LINES = 20;
const SHOWN_LOG_CHARS = 4000;

/** Prints the end of the log of each check or set-up that holds the task. */
export async function showFailedLogs(api: Api, id: string): Promise<void> {
  const task = present((await api.query(LOGS, { id })).task);
  const delivery = task.pullRequest?.delivery;
  const results = delivery ? [delivery.setup, ...nodesOf(delivery.checks)] : [];
  const runs =
    task.reasonCode === "SETUP_FAILED"
      ? nodesOf(task.runs)
      : results.map((result) => (result?.status === "FAILED" || result?.status === "VOID" ? result.run : null));

  for (const run of runs) {
    const text = stripVTControlCharacters(run?.log?.text ?? "").trimEnd();
    const lines = text.slice(-SHOWN_LOG_CHARS).split(/\r?\n/).slice(-SHOWN_LOG_LINES);

    if (run && text !== "") say([`The end of the log of “${run.command}”:`, ...lines].join("\n  "));
  }
}
