import { repositoryErrorCodes } from "../../git-engine/errors.ts";
import { type Api, present } from "../client/api.ts";
import { graphql } from "../generated/gql.ts";
import type { CheckStatus, MergeWhenReadyInput, OutcomeQuery } from "../generated/graphql.ts";
import { lowerCase } from "../views/enums.ts";
import type { Report } from "./report.ts";

const OUTCOME = graphql(`
  query Outcome($id: ID!) {
    task(id: $id) {
      state reason reasonCode summary
      pullRequest {
        id number revision
        delivery {
          commit verification
          setup { command status }
          checks { edges { node { command status exitCode } } }
          review { verdict }
        }
      }
    }
  }
`);

type TaskView = NonNullable<OutcomeQuery["task"]>;

/** How a task that has stopped stands, and what merging its delivery would take. */
export interface Outcome {
  report: Report;
  mergeInput: MergeWhenReadyInput | null;
}

export async function readOutcome(api: Api, id: string): Promise<Outcome> {
  const task = present((await api.query(OUTCOME, { id })).task);
  const pull = task.pullRequest;
  const verdict = pull?.delivery.review?.verdict;
  const checks = (pull?.delivery.checks.edges ?? []).map(({ node }) => ({
    ...node,
    status: lowerCase(node.status),
  }));

  return {
    report: {
      status: statusOf(task),
      reason: reasonOf(task),
      pullRequest: pull?.number ?? null,
      commit: pull?.delivery.commit ?? null,
      checks,
      review: verdict ? { verdict: lowerCase(verdict) } : null,
    },
    mergeInput: pull && {
      id: pull.id,
      expectedRevision: pull.revision,
      commit: pull.delivery.commit,
    },
  };
}

function statusOf({ state, reasonCode, pullRequest }: TaskView): Report["status"] {
  if (state === "COMPLETED") return "merged";
  if (state === "AWAITING_ACCEPTANCE") return "ready";

  const isHeldByChecks = state === "FAILED" && ["FAILED", "STOPPED"].includes(pullRequest?.delivery.verification ?? "");
  const isHeldByRepository = repositoryErrorCodes.some((code) => code === reasonCode);

  return state === "NEEDS_INPUT" || state === "NEEDS_ANSWER" || isHeldByChecks || isHeldByRepository
    ? "blocked"
    : "failed";
}

function reasonOf({ state, reason, reasonCode, summary, pullRequest }: TaskView): string | null {
  if (state === "CANCELLED") return reason ?? "The task was cancelled.";
  if (reasonCode === "NO_CHANGES" && summary) return `${reason} The developer said: ${summary}`;

  if (state !== "FAILED" || !pullRequest) return reason;

  // When the review fails too, a check that failed or is void is still the first thing to know.
  const { setup, checks } = pullRequest.delivery;
  const faults = [faultOf("The set-up command", setup), ...checks.edges.map(({ node }) => faultOf("The check", node))];

  return [...faults, reason].filter(Boolean).join(" ");
}

function faultOf(subject: string, result: { command: string; status: CheckStatus } | null): string | null {
  if (result?.status === "FAILED") return `${subject} “${result.command}” failed.`;

  return result?.status === "VOID" ? `${subject} “${result.command}” is void: it changed tracked files.` : null;
}
