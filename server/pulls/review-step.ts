import { changedFiles, readPatch } from "../../git-engine/diff.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { readingTools } from "../agents/tools/file-tools.ts";
import { describeInspection } from "../checks/inspection.ts";
import type { Folders } from "../folders.ts";
import { limits } from "../limits.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Transaction } from "../store/transaction.ts";
import { Deliveries, Reviews } from "../tables/pulls.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { reviewStage, subjectOf } from "../tasks/stages.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor } from "../team/profiles.ts";
import { describeCheck } from "./briefings.ts";
import { withCheckout } from "./checkout.ts";
import { currentChecks } from "./facts.ts";
import { openReviewDesk } from "./review-tool.ts";
import type { ReviewSubject, ValidReview } from "./review-validation.ts";
import reviewerPrompt from "./reviewer.md?raw";
import { concludeTask } from "./verdict.ts";

const NO_REVIEW: ValidReview = {
  verdict: null,
  summary: "The reviewer gave no valid review.",
  findings: [],
  limitations: [],
};

/** A second agent, in its own conversation and with read-only tools, reviews the exact commit. */
export const reviewHandler: StepHandler = handleStep(reviewStage, async (context, { deliveryId }) => {
  const { task, project } = subjectOf(context);
  const profile = task.configuration.reviewer;
  if (!profile || profile.memberId === task.memberId)
    throw new Error(`Task ${task.id} has no reviewer besides its author.`);

  const delivery = Deliveries.get(context.store, deliveryId);
  const subject = { root: project.path, delivery, checks: currentChecks(context.store, delivery) };
  const desk = openReviewDesk(subject);
  const agent = openAgentRun(context, { kind: "REVIEW", profile, engine: engineFor(context, profile) });

  await withCheckout(context, delivery.commit, async (folder) => {
    const turn = {
      instructions: instructionsFor(reviewerPrompt, profile),
      folder,
      tools: [...readingTools(folder), desk.tool],
    };
    let prompt = await briefing(context.folders, task.goal, subject);

    while (!desk.isClosed()) {
      const { reply } = await agent.takeTurn({ ...turn, prompt });
      if (!desk.isClosed()) prompt = desk.reject(reply, ["You replied without calling submit_review."]).output;
    }
  });

  const review = desk.accepted();
  const { roomId, projectId, taskId, pullRequestId, commit } = delivery;
  const values = { roomId, projectId, taskId, pullRequestId, commit, memberId: profile.memberId, runId: agent.run.id };
  const record = (tx: Transaction) =>
    Reviews.create(tx, { ...values, ...(review ?? NO_REVIEW), rejectedSubmissions: desk.rejected }, "review.created");

  if (!review) {
    context.commit(record);
    const problems = desk.rejected.at(-1)?.problems.join(" ");
    throw new StepError(
      "REVIEW_INVALID",
      `${profile.name} gave no valid review in ${desk.rejected.length} attempts. ${problems}`,
    );
  }

  return (tx) => {
    record(tx);
    const verdict = review.verdict === "APPROVE" ? "Approved" : "Changes requested";
    postTaskMessage(tx, task, {
      author: { kind: "MEMBER", id: profile.memberId },
      body: `**${verdict}.** ${review.summary}`,
    });
    concludeTask(tx, pullRequestId);
  };
});

async function briefing(folders: Folders, goal: string, { root, delivery, checks }: ReviewSubject): Promise<string> {
  const { baseCommit: from, commit: to } = delivery;
  const patch = await readPatch({ root, from, to, maxBytes: limits.maxReviewDiffBytes });
  const files = patch.truncated ? await changedFiles(root, from, to) : [];
  const listed = files.slice(0, limits.maxListedFiles).map(({ status, path }) => `${status.toLowerCase()} ${path}`);

  return paragraphs(
    `Review commit ${to}.`,
    quoted("goal", goal),
    checks.length === 0 && "No checks are set for this task, so nothing has run this code.",
    ...checks.map((check) => describeCheck(folders, check)),
    describeInspection(delivery.inspection),
    quoted("diff", patch.text),
    patch.truncated &&
      `The diff is cut short. ${files.length} files changed: read the rest, or name them under limitations.`,
    patch.truncated && quoted("changed_files", listed.join("\n")),
  );
}
