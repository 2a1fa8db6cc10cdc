import { paragraphs } from "../agents/quoting.ts";
import { readingTools } from "../agents/tools/file-tools.ts";
import { promptFiles } from "../attachments/attachments.ts";
import { taskBriefing } from "../context/briefing.ts";
import { attachmentsFor } from "../pulls/background.ts";
import { withCheckout } from "../pulls/checkout.ts";
import { currentChecks } from "../pulls/facts.ts";
import { repairOrConclude } from "../pulls/repair.ts";
import { concludeTask } from "../pulls/verdict.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepHandler } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Transaction } from "../store/transaction.ts";
import { Deliveries, Reviews } from "../tables/pulls.ts";
import { postTaskMessage } from "../tasks/messages.ts";
import { reviewStage, subjectOf } from "../tasks/stages.ts";
import { engineFor } from "../team/engines.ts";
import { instructionsFor } from "../team/profiles.ts";
import { withProjectGuide } from "../team/project-guide.ts";
import { reviewBriefing } from "./briefing.ts";
import { isAuthor } from "./commands.ts";
import { openReviewDesk, reviewFailure } from "./review-tool.ts";
import reviewerPrompt from "./reviewer.md?raw";

/** A second agent, in its own conversation and with read-only tools, reviews the exact commit. */
export const reviewHandler: StepHandler = handleStep(reviewStage, async (context, { deliveryId, request }) => {
  const { store, folders } = context;
  const { task, project } = subjectOf(context);
  const profile = request?.reviewer ?? task.configuration.reviewer;
  if (!profile || isAuthor(store, task, profile.memberId))
    throw new StepError("NO_REVIEWER", "It has no reviewer who did not write it. Ask another member for a review.");

  const { instructions = null, attachmentIds = [] } = request ?? {};
  const delivery = Deliveries.get(store, deliveryId);
  const subject = { root: project.path, delivery, checks: currentChecks(store, delivery) };
  const engine = withProjectGuide(engineFor(context, profile), profile, project.path, delivery.baseCommit);
  const agent = openAgentRun(context, { kind: "REVIEW", profile, engine });
  const desk = openReviewDesk(context, agent.run.id, subject);
  const room = await taskBriefing(context, task, agent.run);

  const accepted = await withCheckout(context, delivery.commit, async (folder) => {
    const turn = {
      instructions: instructionsFor(reviewerPrompt, profile),
      folder,
      job: { kind: "REVIEW", desk: desk.tool } as const,
      tools: [...readingTools(folder), ...room.tools, desk.tool],
    };
    const { reply } = await agent.takeTurn({
      ...turn,
      prompt: agent.resumed ? null : paragraphs(room.text, await reviewBriefing(context, task, subject, instructions)),
      attachments: promptFiles(context, [...attachmentsFor(store, task), ...attachmentIds]),
    });

    return desk.conclude(reply, (prompt) => agent.takeTurn({ ...turn, prompt }));
  });

  const review = accepted ?? {
    verdict: null,
    summary: reviewFailure(profile.name, desk),
    findings: [],
    limitations: [],
  };
  const { roomId, projectId, taskId, pullRequestId, commit } = delivery;
  const values = { roomId, projectId, taskId, pullRequestId, commit, memberId: profile.memberId, runId: agent.run.id };
  const record = (tx: Transaction) =>
    Reviews.create(tx, { ...values, ...review, instructions, attachmentIds }, "review.created");

  if (review.verdict === null) {
    context.commit(record);
    throw new StepError("REVIEW_INVALID", review.summary);
  }

  return (tx) => {
    record(tx);
    const verdict = review.verdict === "APPROVE" ? "Approved" : "Changes requested";
    postTaskMessage(tx, task, {
      author: { kind: "MEMBER", id: profile.memberId },
      body: `**${verdict}.** ${review.summary}`,
    });

    // The user who asked for this review is weighing the verdicts, so no repair starts behind their back.
    if (request) concludeTask(tx, pullRequestId);
    else repairOrConclude(tx, folders, pullRequestId);
  };
});
