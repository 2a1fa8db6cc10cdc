import { stripVTControlCharacters } from "node:util";
import type { Api } from "../client/api.ts";
import { say } from "../terminal/output.ts";

interface LoggedRun {
  command: string;
  log: { text: string } | null;
}

type LoggedResult = { status: string; run: LoggedRun | null };

interface LogsView {
  reasonCode: string | null;
  runs: { edges: { node: LoggedRun }[] };
  pullRequest: { delivery: { setup: LoggedResult | null; checks: { edges: { node: LoggedResult }[] } } } | null;
}

const LOGS = `query ($id: ID!) {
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
fragment Logged on Run { command log { text } }`;

const SHOWN_LOG_LINES = 20;
const SHOWN_LOG_CHARS = 4000;

/** Prints the end of the log of each check or set-up that holds the task. */
export async function showFailedLogs(api: Api, id: string): Promise<void> {
  const { task } = await api.query<{ task: LogsView }>(LOGS, { id });
  const delivery = task.pullRequest?.delivery;
  const results = delivery ? [delivery.setup, ...delivery.checks.edges.map(({ node }) => node)] : [];
  const runs =
    task.reasonCode === "SETUP_FAILED"
      ? task.runs.edges.map(({ node }) => node)
      : results.map((result) => (result?.status === "FAILED" || result?.status === "VOID" ? result.run : null));

  for (const run of runs) {
    const text = stripVTControlCharacters(run?.log?.text ?? "").trimEnd();
    const lines = text.slice(-SHOWN_LOG_CHARS).split(/\r?\n/).slice(-SHOWN_LOG_LINES);

    if (run && text !== "") say([`The end of the log of “${run.command}”:`, ...lines].join("\n  "));
  }
}
