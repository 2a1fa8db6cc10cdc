import { and, eq, sql } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { writeNote } from "../../git-engine/notes.ts";
import type { PullFacts } from "../pulls/facts.ts";
import { type MergeRequest, verificationOf } from "../pulls/merge-gate.ts";
import type { Reader } from "../store/transaction.ts";
import { modelCalls } from "../tables/model-calls.ts";
import type { Review } from "../tables/pulls.ts";
import { Members } from "../tables/rooms.ts";
import { type Run, Runs, runs } from "../tables/runs.ts";
import type { ModelUse, Receipt } from "../tables/versions.ts";

export function receiptOf(
  reader: Reader,
  { task, checks, review }: PullFacts,
  merge: MergeRequest & { mergedBy: string },
): Receipt {
  const turn = Runs.last(reader, and(eq(runs.taskId, task.id), eq(runs.kind, "DEVELOPMENT")));

  return {
    commit: merge.commit,
    previousCommit: merge.expectedTargetCommit,
    checks: checks.filter(({ origin }) => origin !== "SETUP").map(({ command, exitCode }) => ({ command, exitCode })),
    unverified: verificationOf(checks) === "UNVERIFIED",
    review: review?.commit === merge.commit ? reviewIn(reader, review) : null,
    developer: turn ? agentOf(reader, turn) : null,
    models: modelsUsed(reader, task.id),
    mergedBy: merge.mergedBy,
  };
}

function reviewIn(reader: Reader, { verdict, summary, runId }: Review): Receipt["review"] {
  const { name, model } = agentOf(reader, Runs.get(reader, runId));

  return verdict && { verdict, reviewer: name, model, summary };
}

/** The run says who did the work. The task's settings may have changed since, or another member was asked. */
function agentOf(reader: Reader, { id, memberId, modelName }: Run): { name: string; model: string } {
  if (memberId === null || modelName === null) throw new Error(`Run ${id} is not an agent's.`);

  return { name: Members.get(reader, memberId).name, model: modelName };
}

/** A receipt as a Git note holds it. */
export function receiptText(pullRequest: number, receipt: Receipt): string {
  return `${JSON.stringify({ pullRequest, ...receipt }, null, 2)}\n`;
}

/** Keeps the receipt with its commit. Returns why it could not, since that must not undo a merge. */
export async function noteReceipt(root: string, pullRequest: number, receipt: Receipt): Promise<string | null> {
  try {
    await writeNote(root, receipt.commit, receiptText(pullRequest, receipt));
    return null;
  } catch (error) {
    if (error instanceof RepositoryError) return error.message;
    throw error;
  }
}

/** Every call that was made for the task, including repairs and integrations. */
function modelsUsed({ db }: Reader, taskId: number): ModelUse[] {
  return db
    .select({
      name: modelCalls.modelName,
      calls: sql`count(*)`.mapWith(Number),
      inputTokens: sql`sum(${modelCalls.inputTokens})`.mapWith(Number),
      outputTokens: sql`sum(${modelCalls.outputTokens})`.mapWith(Number),
      estimated: sql`max(${modelCalls.estimated})`.mapWith((value) => Number(value) > 0),
    })
    .from(modelCalls)
    .where(eq(modelCalls.taskId, taskId))
    .groupBy(modelCalls.modelName)
    .all();
}
