import { and, eq, isNull } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { originalsById } from "../agreements/queries.ts";
import { proposeTool } from "../proposals/propose-tool.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { AgreementNotices, agreementNotices } from "../tables/agreements.ts";
import { Compressions, type ContextSnapshot } from "../tables/context.ts";
import type { Message } from "../tables/messages.ts";
import type { Run } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { agreementTools } from "./agreement-tool.ts";
import { compressedRules } from "./compression.ts";
import { freezeContext, messageSnapshot, taskSnapshot } from "./freeze.ts";
import { guideText, originalsText, snapshotText } from "./wording.ts";

export interface Briefing {
  text: string;
  tools: Tool[];
}

const REPLACED = "The user changed this task's agreements. Only those just given apply, and no earlier ones.";

/** What a run that serves this message is told of its room. It throws when the agreements cannot be made to fit. */
export async function roomBriefing(context: StepContext, message: Message, run: Run): Promise<Briefing> {
  const snapshot = messageSnapshot(context.store, message.id) ?? context.commit((tx) => freezeContext(tx, message));
  const { text, tools } = await briefingFrom(context, snapshot, run);

  return { text, tools: [...tools, proposeTool(context, run, message.roomId)] };
}

/** The same for a task's developer and reviewer. A developer's turn that begins with it adopts what the user notified. */
export async function taskBriefing(context: StepContext, task: Task, run: Run): Promise<Briefing> {
  const { text, tools } = await briefingFrom(context, taskSnapshot(context.store, task), run);
  if (run.kind !== "DEVELOPMENT" || !AgreementNotices.last(context.store, eq(agreementNotices.taskId, task.id)))
    return { text, tools };

  context.commit((tx) => adoptNotices(tx, task));

  return { text: paragraphs(text, REPLACED), tools };
}

/** A snapshot as models read it. Null while its agreements wait for a guide. */
export function promptOf(reader: Reader, snapshot: ContextSnapshot): string | null {
  const { excerpts, guideBytes, compressionId, agreementVersionIds } = snapshot;
  if (guideBytes === null) return snapshotText(excerpts, originalsText(originalsById(reader, agreementVersionIds)));

  const compression = compressionId === null ? null : Compressions.get(reader, compressionId);

  return compression?.state === "READY" ? snapshotText(excerpts, guideText(compression.rules)) : null;
}

async function briefingFrom(context: StepContext, snapshot: ContextSnapshot, run: Run): Promise<Briefing> {
  const { excerpts, guideBytes, budgetBytes, agreementVersionIds } = snapshot;
  const originals = originalsById(context.store, agreementVersionIds);
  const agreements =
    guideBytes === null
      ? originalsText(originals)
      : guideText(await compressedRules(context, { run, snapshot, originals, guideBytes }));

  return { text: snapshotText(excerpts, agreements), tools: agreementTools(originals, budgetBytes) };
}

function adoptNotices(tx: Transaction, task: Task): void {
  const waiting = and(eq(agreementNotices.taskId, task.id), isNull(agreementNotices.adoptedAt));

  for (const { id } of AgreementNotices.where(tx, waiting))
    AgreementNotices.update(tx, id, { adoptedAt: tx.now }, "agreementNotice.adopted");
}
