import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import type { Original } from "../agreements/queries.ts";
import { ModelError, messageOf } from "../errors.ts";
import { limits } from "../limits.ts";
import { modelOf } from "../models/binding.ts";
import { rejectLastCall } from "../runs/model-calls.ts";
import type { StepContext } from "../runs/step-context.ts";
import { getStep, STEP_CHANGED, StepError } from "../runs/steps.ts";
import { whenCommitted } from "../store/event-log.ts";
import type { Reaction, Transaction } from "../store/transaction.ts";
import type { Profile } from "../tables/agents.ts";
import {
  type Compression,
  Compressions,
  type ContextSnapshot,
  ContextSnapshots,
  compressedBatches,
  compressions,
  type Rule,
} from "../tables/context.ts";
import type { Run } from "../tables/runs.ts";
import { type Batch, batchPrompt, parseRules, shrink } from "./batches.ts";
import policy from "./compressor.md?raw";
import { scribeOf } from "./room-models.ts";
import { askScribe } from "./scribe.ts";

interface Job {
  run: Run;
  snapshot: ContextSnapshot;
  originals: Original[];
  guideBytes: number;
}

/** Of the scribe's window, in bytes. The rest is for its instructions and its answer. */
const BATCH_SHARE = 0.5;

/** The guide to a snapshot's agreements: the one that it has, a cached one, or a new one. */
export async function compressedRules(context: StepContext, job: Job): Promise<Rule[]> {
  const { store, signal, commit } = context;
  const { compressionId, roomId, agreementVersionIds } = job.snapshot;
  const own = compressionId === null ? undefined : Compressions.get(store, compressionId);
  if (own?.state === "READY") return own.rules;

  const scribe = scribeOf(store, roomId);
  if (!scribe) throw failure("No member of this room has a model that Wardroom can call.");

  const key = hashOf([agreementVersionIds, scribe.modelId, job.guideBytes, policy]);

  for (;;) {
    const { compression, isOurs } = commit((tx) => claim(tx, context, job.snapshot, key, scribe));
    if (compression.state === "READY") return compression.rules;
    if (isOurs) return compress(context, job, scribe, compression.id);

    // Another run is at it. If that one fails or is stopped, this one takes over.
    await whenCommitted(store, () => Compressions.get(store, compression.id).state !== "RUNNING" || undefined, signal);
  }
}

function claim(
  tx: Transaction,
  { step }: StepContext,
  { id, roomId }: ContextSnapshot,
  key: string,
  { modelName }: Profile,
): { compression: Compression; isOurs: boolean } {
  const fresh = { state: "RUNNING", stepId: step.id, batchesDone: 0, error: null } as const;
  const known = Compressions.last(tx, eq(compressions.key, key));

  let compression = known ?? Compressions.create(tx, { ...fresh, roomId, key, modelName }, "compression.created");
  if (known?.state === "FAILED") compression = Compressions.update(tx, known.id, fresh, "compression.updated");
  ContextSnapshots.update(tx, id, { compressionId: compression.id }, "context.updated");

  return { compression, isOurs: compression !== known };
}

async function compress(context: StepContext, job: Job, scribe: Profile, id: number): Promise<Rule[]> {
  const { run, originals, guideBytes } = job;
  const record = (changes: Partial<Compression>) =>
    context.commit((tx) => Compressions.update(tx, id, changes, "compression.updated"));
  let batchesDone = 0;

  try {
    const windowBytes = modelOf(context, scribe).model.contextTokens ?? Infinity;
    const batchBytes = Math.floor(Math.min(limits.maxCompressionBatchBytes, windowBytes * BATCH_SHARE));
    const rules = await shrink(originals, { guideBytes, batchBytes }, async (batch) => {
      const result = await compressBatch(context, run, scribe, batch);
      batchesDone += 1;
      record({ batchesDone });

      return result;
    });

    return record({ state: "READY", rules }).rules;
  } catch (error) {
    context.signal.throwIfAborted();
    record({ state: "FAILED", error: messageOf(error) });

    throw error instanceof ModelError ? failure(error.message) : error;
  }
}

async function compressBatch(context: StepContext, run: Run, scribe: Profile, batch: Batch): Promise<Rule[]> {
  const key = hashOf([batch, scribe.modelId, policy]);
  const cached = context.store.db.select().from(compressedBatches).where(eq(compressedBatches.key, key)).get();
  if (cached) return cached.rules;

  let problem = "";

  for (let attempt = 0; attempt < limits.compressionAttempts; attempt += 1) {
    const prompt = paragraphs(batchPrompt(batch), problem && `An earlier attempt was refused. ${problem}`);
    const result = parseRules(await askScribe(context, run, scribe, { instructions: policy, prompt }), batch);

    if ("rules" in result) {
      context.commit(
        (tx) =>
          void tx.db
            .insert(compressedBatches)
            .values({ key, ...result })
            .onConflictDoNothing()
            .run(),
      );
      return result.rules;
    }

    problem = result.problem;
    context.commit((tx) => rejectLastCall(tx, run, problem));
  }

  throw new ModelError(
    `${scribe.modelName} gave no usable result in ${limits.compressionAttempts} attempts. ${problem}`,
  );
}

/** A step that is cancelled or cut off cannot say so itself, and other runs may be waiting for its result. */
export const compressionReactions: Reaction[] = [
  {
    on: [STEP_CHANGED],
    react(tx, stepId) {
      const left = Compressions.last(tx, and(eq(compressions.stepId, stepId), eq(compressions.state, "RUNNING")));
      if (!left || getStep(tx, stepId).status === "RUNNING") return;

      Compressions.update(tx, left.id, { state: "FAILED", error: "Its run was stopped." }, "compression.updated");
    },
  },
];

function failure(cause: string): StepError {
  return new StepError(
    "COMPRESSION_FAILED",
    `The room's agreements are too long to quote, and could not be compressed. ${cause} Retry, give the default responder another model, or shorten them and then ask again or notify the task.`,
  );
}

function hashOf(parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
