import { InvalidStateError } from "../errors.ts";
import { parseCheckCommands } from "../projects/commands.ts";
import { mergeUnderWay, pullMachine } from "../pulls/actions.ts";
import { factsOf, isUnfrozen, type PullFacts } from "../pulls/facts.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Transaction } from "../store/transaction.ts";
import { Projects } from "../tables/projects.ts";
import { type Check, Checks, type Delivery, type PullRequest, PullRequests } from "../tables/pulls.ts";
import { checkStage, enqueueStage } from "../tasks/stages.ts";
import { moveTask, taskMachine } from "../tasks/states.ts";
import { requireOpen } from "../transitions.ts";
import { settleDeclaration } from "./declared.ts";

export function checkRefusals(delivery: Delivery, facts: PullFacts): Record<"rerun" | "decide", string | null> {
  const refusal = facts.delivery.id === delivery.id ? checksRefusal(facts) : "A later delivery has replaced this one.";

  return { rerun: refusal, decide: refusal };
}

/** Why a pull request's checks cannot be rerun, dropped or adopted now, or null. */
function checksRefusal(facts: PullFacts): string | null {
  return (
    pullMachine.refusal(facts.pull.state, "revise") ??
    mergeUnderWay(facts) ??
    (isUnfrozen(facts.integration) ? "Finish or cancel its integration first." : null) ??
    (taskMachine.allows(facts.task.state, "rework") ? null : "Let the task finish, or cancel it, first.")
  );
}

/** Runs the checks on the latest delivery again, and then the review, which rests on them. */
export function rerunChecks(tx: Transaction, input: RevisedInput): PullRequest {
  const facts = factsOf(tx, PullRequests.getRevised(tx, input).id);
  requireOpen(checksRefusal(facts));

  enqueueStage(tx, moveTask(tx, facts.task.id, "rework"), checkStage, { deliveryId: facts.delivery.id });

  return PullRequests.revise(tx, facts.pull.id, {}, "pullRequest.updated");
}

export function dropCheck(tx: Transaction, { id }: { id: number }): Check {
  const { check, facts } = declaredCheck(tx, id);
  settleDeclaration(tx, facts.task, check.command, "DROPPED");

  // A failure may have swayed the review, or stopped the checks after it.
  if (check.status !== "PASSED") rerunChecks(tx, { id: facts.pull.id });

  return Checks.update(tx, id, { superseded: true }, "check.updated");
}

/** Makes a declared check the user's own: for this task at once, and for the project's later tasks. */
export function adoptCheck(tx: Transaction, { id }: { id: number }): Check {
  const { check, facts } = declaredCheck(tx, id);
  const project = Projects.get(tx, check.projectId);
  const checkCommands = parseCheckCommands([...project.checkCommands, check.command]);

  Projects.revise(tx, project.id, { checkCommands }, "project.updated");
  settleDeclaration(tx, facts.task, check.command, "ADOPTED");

  return Checks.update(tx, id, { origin: "PROJECT" }, "check.updated");
}

function declaredCheck(tx: Transaction, id: number): { check: Check; facts: PullFacts } {
  const check = Checks.get(tx, id);
  const facts = factsOf(tx, check.pullRequestId);
  requireOpen(checksRefusal(facts));

  if (check.origin !== "DECLARED")
    throw new InvalidStateError(`“${check.command}” is one of your own. Change it in the project's settings.`);
  if (!facts.checks.some((current) => current.id === id))
    throw new InvalidStateError(`This result of “${check.command}” is outdated. Choose the latest.`);

  return { check, facts };
}
