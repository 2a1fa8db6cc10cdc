import type { Api } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { conclude } from "../following/conclude.ts";
import { landTask } from "../following/land-task.ts";
import { readOutcome } from "../following/outcome.ts";
import type { Report } from "../following/report.ts";
import { announceStalls } from "../following/stalls.ts";
import { graphql } from "../generated/gql.ts";
import type { LandingFragment } from "../generated/graphql.ts";
import { stopSignal } from "../signals.ts";
import { showProgress } from "../terminal/output.ts";
import { standings } from "../terminal/words.ts";
import type { OutputOptions } from "../usage/options.ts";
import { type ProjectOptions, requireNumbered } from "../views/projects.ts";
import { standingOf } from "../views/standing.ts";

interface MergeOptions extends OutputOptions, ProjectOptions {
  commit?: string;
  allowUnverified?: boolean;
}

graphql(`
  fragment Landing on PullRequest {
    state targetBranch task { id ...Standing } integration { id } mergeBlockers { kind message }
  }
`);

const LANDING = graphql(`
  query Landing($id: ID!, $number: Int!) { project(id: $id) { found: pullRequest(number: $number) { ...Landing } } }
`);

const INTEGRATION = graphql(`
  query Integration($id: ID!) { task(id: $id) { pullRequest { integration { id } } } }
`);

const CANCEL_INTEGRATION = graphql(`
  mutation CancelIntegration($input: CancelIntegrationInput!) {
    result: cancelIntegration(input: $input) { __typename ...Refused }
  }
`);

export function merge(number: number, options: MergeOptions): Promise<void> {
  return visit(options.data, "work", async (api) => {
    announceStalls(api);

    const pull = await requireNumbered(api, options, "pull request", number, LANDING);
    const task = { id: pull.task.id, targetBranch: pull.targetBranch };

    await conclude(api, task, land(api, pull, options), options.json);
  });
}

async function land(api: Api, pull: LandingFragment, { commit = "", allowUnverified }: MergeOptions): Promise<Report> {
  const outcome = await readOutcome(api, pull.task.id);
  const { report } = outcome;
  const blocked = (reason: string): Report => ({ ...report, status: "blocked", reason });

  // So a script that repeats the command after a lost connection hears the truth.
  if (report.status === "merged") return report;

  if (pull.state === "CLOSED") return blocked("The pull request is closed. Reopen it first.");
  if (!report.commit?.startsWith(commit))
    return blocked(`${commit} is not its latest delivery. Look at it again first.`);
  if (report.status !== "ready")
    return blocked(report.reason ?? `Its task is not ready: ${standings[standingOf(pull.task)]}.`);

  // The queue would wait for the other task for as long as it takes.
  const dependency = pull.mergeBlockers.find(({ kind }) => kind === "DEPENDENCY_NOT_LANDED");
  if (dependency) return blocked(dependency.message);

  // A refusal means that it is merging or over, and the report then tells how it ended.
  const stopped = stopSignal();
  stopped.addEventListener("abort", () => void cancelOwnIntegration(api, pull).catch(() => {}));

  return landTask(api, pull.task.id, outcome, { allowUnverified, stopped });
}

/** Leaving the queue does not stop an integration, whose checks and review could take long. */
async function cancelOwnIntegration(api: Api, before: LandingFragment): Promise<void> {
  showProgress("Stopping…");

  const { task } = await api.query(INTEGRATION, { id: before.task.id });
  const id = task?.pullRequest?.integration?.id;

  if (id && id !== before.integration?.id) await api.mutate(CANCEL_INTEGRATION, { id });
}
