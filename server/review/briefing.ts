import { and, eq, isNotNull } from "drizzle-orm";
import { readPatch } from "../../git-engine/diff.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import { backgroundBriefing, sentComments } from "../pulls/background.ts";
import { describeCheck, describeComments, describeInspection, describeReview } from "../pulls/briefings.ts";
import { filesOf } from "../pulls/changes.ts";
import type { Services } from "../runs/services.ts";
import { Reviews, reviews } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { dependencyBriefing } from "../tasks/dependency-work.ts";
import { steeredGoal } from "../tasks/steering.ts";
import type { ReviewSubject } from "./validation.ts";

/** All that a reviewer is told at first. `instructions` are the user's, for this review alone. */
export async function reviewBriefing(
  { store, folders }: Services,
  task: Task,
  { root, delivery, checks }: ReviewSubject,
  instructions: string | null,
): Promise<string> {
  const { baseCommit: from, commit: to } = delivery;
  const patch = await readPatch({ root, from, to, maxBytes: limits.maxReviewDiffBytes });
  const files = patch.truncated ? await filesOf({ root, from, to }) : [];
  const listed = files.slice(0, limits.maxListedFiles).map(({ status, path }) => `${status.toLowerCase()} ${path}`);

  // Instructions may dispute a finding. Without them, a second opinion is worth more unprejudiced.
  const ofThisCommit = and(eq(reviews.pullRequestId, delivery.pullRequestId), eq(reviews.commit, to));
  const disputed = instructions && Reviews.last(store, and(ofThisCommit, isNotNull(reviews.verdict)));

  return paragraphs(
    `Review commit ${to}.`,
    quoted("goal", steeredGoal(store, task)),
    await dependencyBriefing(store, task),
    backgroundBriefing(store, task),
    describeComments("user_comments", sentComments(store, task)),
    disputed && quoted("earlier_review", describeReview(disputed)),
    instructions && quoted("user_instructions", instructions),
    checks.length === 0 && "No checks are set for this task, so nothing has run this code.",
    ...checks.map((check) => describeCheck(folders, check)),
    describeInspection(delivery.inspection),
    quoted("diff", patch.text),
    patch.truncated &&
      `The diff is cut short. ${files.length} files changed: read the rest, or name them under limitations.`,
    patch.truncated && quoted("changed_files", listed.join("\n")),
  );
}
