import { eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import { pageOfTable } from "../store/paging.ts";
import type { Reader } from "../store/transaction.ts";
import { type Issue, issueComments } from "../tables/issues.ts";

/** An issue as an agent reads it: as it stands now, with its latest comments. */
export function describeIssue(reader: Reader, { id, number, title, body }: Issue): string {
  const window = { after: null, before: null, size: limits.maxCarriedComments, fromEnd: true };
  const { rows, hasPrevious } = pageOfTable(reader, issueComments, eq(issueComments.issueId, id), window);
  const carried = latestThatFit(rows);

  return paragraphs(
    `The task is linked to issue #${number}.`,
    quoted("issue", paragraphs(title, body)),
    (hasPrevious || carried.length < rows.length) && "Its earlier comments are left out.",
    ...carried.map((comment) => quoted("issue_comment", comment.body)),
  );
}

/** The newest comments that a prompt has room for, oldest first. Each is whole. */
export function latestThatFit<Comment extends { body: string }>(comments: Comment[]): Comment[] {
  const latest = comments.slice(-limits.maxCarriedComments);
  let chars = 0;

  const lastLeftOut = latest.findLastIndex(({ body }) => {
    chars += body.length;
    return chars > limits.maxCarriedCommentChars;
  });

  return latest.slice(lastLeftOut + 1);
}
