import { and, eq, type SQL } from "drizzle-orm";
import { visitUnchanged } from "../../git-engine/diff-rows.ts";
import { short } from "../../git-engine/naming.ts";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Comment, Comments, comments } from "../tables/comments.ts";
import { Deliveries, type Delivery, deliveries, PullRequests } from "../tables/pulls.ts";
import { comparisonOf } from "./changes.ts";
import { placeProblem } from "./places.ts";
import type { LinePlace } from "./slicing.ts";

export interface CommentOnPullRequestInput {
  pullRequestId: number;
  body: string;
  commit?: string | null;
  path?: string | null;
  side?: LinePlace["side"] | null;
  line?: number | null;
}

type Content = Pick<Comment, "body"> & Partial<Pick<Comment, "path" | "side" | "line" | "excerpt" | "attachmentIds">>;

export function commentOnPullRequest(
  reader: Reader,
  writer: Writer,
  input: CommentOnPullRequestInput,
): Promise<Comment> {
  async function gather() {
    const body = requireText("body", input.body, limits.maxCommentChars);
    const delivery = deliveryNamed(reader, input);

    return { delivery, content: { body, ...(await lineNamed(reader, delivery, input)) } };
  }

  return writer.commitAfter(gather, ({ delivery, content }) => (tx) => {
    const unsent = commentsOn(tx, delivery.pullRequestId).filter((comment) => comment.sentWithDeliveryId === null);
    if (unsent.length >= limits.maxUnsentComments) {
      throw new InvalidStateError(
        `${unsent.length} comments wait for the developer, which is the limit. Request changes, or delete some.`,
      );
    }

    return recordComment(tx, delivery, content);
  });
}

export function recordComment(tx: Transaction, delivery: Delivery, content: Content): Comment {
  const { roomId, projectId, taskId, pullRequestId, commit } = delivery;

  return Comments.create(tx, { ...content, roomId, projectId, taskId, pullRequestId, commit }, "comment.created");
}

export function deleteComment(tx: Transaction, input: RevisedInput): Comment {
  const { id, sentWithDeliveryId } = Comments.getRevised(tx, input);
  if (sentWithDeliveryId !== null)
    throw new InvalidStateError("The developer has had this comment, so it stays. Add another to take it back.");

  return Comments.revise(tx, id, { deleted: true }, "comment.deleted");
}

/** The condition on `comments` for those that a pull request shows. */
export function standingComments(pullRequestId: number): SQL | undefined {
  return and(eq(comments.pullRequestId, pullRequestId), eq(comments.deleted, false));
}

export function commentsOn(reader: Reader, pullRequestId: number): Comment[] {
  return Comments.where(reader, standingComments(pullRequestId));
}

function deliveryNamed(reader: Reader, { pullRequestId, commit }: CommentOnPullRequestInput): Delivery {
  const pull = PullRequests.get(reader, pullRequestId);
  const named = commit == null ? undefined : eq(deliveries.commit, commit);
  const delivery = Deliveries.last(reader, and(eq(deliveries.pullRequestId, pull.id), named));
  if (delivery) return delivery;

  throw new InvalidInputError("commit", `${short(commit ?? "")} is not a delivery of pull request ${pull.number}.`);
}

async function lineNamed(
  reader: Reader,
  delivery: Delivery,
  input: CommentOnPullRequestInput,
): Promise<Omit<Content, "body">> {
  const { path, line } = input;
  if (path == null && line == null && input.side == null) return {};
  if (path == null || line == null)
    throw new InvalidInputError(path == null ? "path" : "line", "A comment on a line needs both a path and a line.");

  const place = { path: requireText("path", path, limits.maxPathChars), side: input.side ?? "AFTER", line };
  const comparison = comparisonOf(reader, delivery);
  const problem = await placeProblem(comparison, place);
  if (problem) throw new InvalidInputError("line", problem);

  let excerpt: string | null = null;
  const to = place.side === "AFTER" ? comparison.to : comparison.from;
  const file = { path, previousPath: null, status: "MODIFIED" } as const;
  await visitUnchanged({ ...comparison, to, file, maxLineBytes: limits.maxExcerptBytes }, (row) => {
    if (row.after === line) excerpt = row.text.replaceAll("\0", "").trimEnd();
  });

  return { ...place, excerpt };
}
