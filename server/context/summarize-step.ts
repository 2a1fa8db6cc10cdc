import { paragraphs, quoted } from "../agents/quoting.ts";
import { ExpectedError, ModelError } from "../errors.ts";
import { limits } from "../limits.ts";
import { openAgentRun } from "../runs/agent-run.ts";
import { handleStep, type StepContext, type StepHandler } from "../runs/step-context.ts";
import { ContextSnapshots, type RoomSummary, roomSummaries } from "../tables/context.ts";
import { nativeEngineFor } from "../team/native.ts";
import { clipToBytes } from "./bytes.ts";
import { fit } from "./fitting.ts";
import { uncoveredExcerpts } from "./history.ts";
import { scribeOf } from "./room-models.ts";
import { askScribe } from "./scribe.ts";
import { latestSummary, summarizeStep } from "./summaries.ts";
import summarizerPrompt from "./summarizer.md?raw";
import { sectionText } from "./wording.ts";

// Both are multiples of the snapshot's budget.
const SUMMARY_SHARE = 0.15;
const BATCH_SHARE = 2;

/** Folds the messages after the summary's cursor into it. Nobody waits for this: later snapshots take the result. */
export const summarizeHandler: StepHandler = handleStep(summarizeStep, async (context, { snapshotId }) => {
  const { store } = context;
  const { roomId, messageId, budgetBytes } = ContextSnapshots.get(store, snapshotId);
  const scribe = scribeOf(store, roomId);
  if (!scribe) return () => {};

  const { run } = openAgentRun(context, { kind: "SUMMARY", profile: scribe, engine: nativeEngineFor(context, scribe) });
  const maxBytes = Math.floor(budgetBytes * SUMMARY_SHARE);

  for (let batch = 0; batch < limits.maxSummaryBatches; batch += 1) {
    const { coveredMessageId = null, text = "" } = latestSummary(store, roomId) ?? {};
    const uncovered = uncoveredExcerpts(store, roomId, coveredMessageId ?? 0, messageId);
    const next = fit(uncovered, budgetBytes * BATCH_SHARE, limits.maxQuotedMessageBytes);
    const last = next.at(-1);
    if (!last) break;

    const prompt = paragraphs(
      text && quoted("summary_so_far", text),
      sectionText("RECENT", next),
      `Write the new summary, in at most ${maxBytes} bytes.`,
    );

    try {
      const reply = (await askScribe(context, run, scribe, { instructions: summarizerPrompt, prompt })).trim();
      if (reply === "") throw new ModelError(`${scribe.modelName} gave an empty summary.`);

      // A snapshot that cuts an overlong summary says so, and this only keeps the next prompt within bounds.
      save(context, { roomId, coveredMessageId: last.messageId, text: clipToBytes(reply, budgetBytes), error: null });
    } catch (error) {
      if (error instanceof ExpectedError) save(context, { roomId, coveredMessageId, text, error: error.message });
      throw error;
    }
  }

  return () => {};
});

function save({ commit }: StepContext, summary: Omit<RoomSummary, "id" | "createdAt">): void {
  commit(
    (tx) =>
      void tx.db
        .insert(roomSummaries)
        .values({ ...summary, createdAt: tx.now })
        .run(),
  );
}
