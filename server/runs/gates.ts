import { and, eq } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { optionalText } from "../input.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import { whenCommitted } from "../store/event-log.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type Gate, Gates, gates, Runs, runs } from "../tables/runs.ts";
import type { Step } from "../tables/steps.ts";
import type { StepContext } from "./step-context.ts";
import { getStep, moveStep } from "./steps.ts";

/** Unwinds a step that waits for the user. It gives up its slot, and runs again from its saved state once answered. */
export class Suspension extends Error {}

export type Question = Pick<Gate, "key" | "kind" | "subject" | "runId"> & Partial<Pick<Gate, "detail" | "choices">>;

/** The user's answer. Until there is one, this records the question and suspends the step. */
export function requireAnswer(context: StepContext, question: Question): Gate {
  const gate = ask(context, question);
  if (gate.status === "PENDING") throw new Suspension();

  return gate;
}

/** The user's answer, for a step with a live process: it cannot unwind, so it waits and keeps its slot. */
export function awaitAnswer(context: StepContext, question: Question): Promise<Gate> {
  const { store, signal } = context;
  const { id } = ask(context, question);

  return whenCommitted(store, () => [Gates.get(store, id)].find(({ status }) => status !== "PENDING"), signal);
}

/** The user's answer, by suspending the step unless that would end a background command. */
export async function getAnswer(context: StepContext, question: Question): Promise<Gate> {
  return context.background.size > 0 ? awaitAnswer(context, question) : requireAnswer(context, question);
}

/** Does work that may suspend the step where it cannot unwind: it waits for the answer, then does the work again. */
export async function inPlace<Result>(
  { store, step, signal }: StepContext,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Suspension)) throw error;
      await whenCommitted(store, () => (pendingGate(store, step.id) ? undefined : true), signal);
    }
  }
}

/** The gate that this step opened under a key, if it has. */
export function askedGate({ step, store }: StepContext, key: string): Gate | undefined {
  return Gates.last(store, and(eq(gates.stepId, step.id), eq(gates.key, key)));
}

function ask(context: StepContext, question: Question): Gate {
  const { step, commit } = context;
  const { id: stepId, roomId, projectId, taskId } = step;
  const gate =
    askedGate(context, question.key) ??
    commit((tx) =>
      Gates.create(tx, { ...question, stepId, roomId, projectId, taskId, status: "PENDING" }, "gate.created"),
    );
  if (gate.subject !== question.subject) throw new Error(`Gate ${gate.id} was asked about something else.`);

  return gate;
}

export function suspend(tx: Transaction, step: Step): void {
  for (const run of Runs.where(tx, and(eq(runs.stepId, step.id), eq(runs.status, "RUNNING")))) {
    Runs.update(tx, run.id, { status: "WAITING" }, "run.updated");
  }

  // The answer may have come while the step was unwinding.
  moveStep(tx, step.id, pendingGate(tx, step.id) ? "WAITING" : "QUEUED");
}

export interface AnswerGateInput extends RevisedInput {
  approve: boolean;
  choice?: string | null;
  answer?: string | null;
}

export function answerGate(tx: Transaction, input: AnswerGateInput): Gate {
  const gate = Gates.getRevised(tx, input);
  if (gate.status !== "PENDING") throw new InvalidStateError(`This gate was already ${gate.status.toLowerCase()}.`);

  const choice = input.choice ?? null;
  if (choice !== null && !gate.choices.some(({ key, approves }) => key === choice && approves === input.approve)) {
    throw new InvalidInputError(
      "choice",
      `This gate has no choice “${choice}” that ${input.approve ? "approves" : "denies"}.`,
    );
  }

  const status = input.approve ? "APPROVED" : "DENIED";
  const answer = optionalText("answer", input.answer, limits.maxMessageChars);
  const answered = Gates.revise(tx, gate.id, { status, choice, answer }, "gate.answered");

  if (getStep(tx, gate.stepId).status === "WAITING" && !pendingGate(tx, gate.stepId))
    moveStep(tx, gate.stepId, "QUEUED");

  return answered;
}

export function pendingGate(reader: Reader, stepId: number): Gate | undefined {
  return Gates.last(reader, and(eq(gates.stepId, stepId), eq(gates.status, "PENDING")));
}

/** Approves the gates of a kind that a setting has come to cover, since nobody would be asked them now. */
export function approvingCovered(
  kind: Gate["kind"],
  settingChanged: string,
  isCovered: (reader: Reader, gate: Gate) => boolean,
): Reaction {
  return {
    // A step may have decided to ask just before the setting changed.
    on: [settingChanged, "gate.created"],
    react(tx) {
      for (const gate of Gates.where(tx, eq(gates.status, "PENDING"))) {
        if (gate.kind === kind && isCovered(tx, gate)) answerGate(tx, { id: gate.id, approve: true });
      }
    },
  };
}
