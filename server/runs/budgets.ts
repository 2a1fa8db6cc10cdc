import { and, eq, type SQL } from "drizzle-orm";
import { rowsOf } from "../store/rows.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import { budgetCeilings, modelCalls } from "../tables/model-calls.ts";
import { Gates, gates, type Run } from "../tables/runs.ts";
import { WORKSPACE_ID, Workspaces } from "../tables/workspace.ts";
import { getAnswer } from "./gates.ts";
import { dayOf } from "./model-calls.ts";
import type { StepContext } from "./step-context.ts";
import { StepError } from "./steps.ts";
import { tokensUsed } from "./usage.ts";

interface Budget {
  scope: string;
  /** As in "This task has used its budget". */
  spender: string;
  noun: string;
  tokens: number | null;
  calls: SQL | undefined;
}

interface Overrun {
  tokens: number;
  ceiling: number;
  used: number;
  subject: string;
}

/** Pauses the run and asks when a budget is used up. Budgets count tokens, so they hold for a model with no price. */
export async function requireBudgets(context: StepContext, profile: Profile, run: Run): Promise<void> {
  const { store } = context;

  // A denial stands, also if a new day or another run's approval has made room since the user was asked.
  const denial = Gates.last(
    store,
    and(eq(gates.stepId, context.step.id), eq(gates.status, "DENIED"), eq(gates.kind, "BUDGET")),
  );
  if (denial) throw spent(denial.subject);

  if (run.taskId !== null) {
    const tokens = Workspaces.get(store, WORKSPACE_ID).taskTokenBudget;
    await requireBudget(context, run, {
      scope: `task:${run.taskId}`,
      spender: "This task",
      noun: "budget",
      tokens,
      calls: eq(modelCalls.taskId, run.taskId),
    });
  }

  await requireBudget(context, run, dailyBudget(store, profile));
}

/** Fails instead of asking, for work in the background, whose question nobody would see. */
export function requireRoomToday(reader: Reader, profile: Profile): void {
  const overrun = overrunOf(reader, dailyBudget(reader, profile));
  if (overrun) throw new StepError("BUDGET_SPENT", overrun.subject);
}

function dailyBudget(reader: Reader, { agentId, name }: Profile): Budget {
  const day = dayOf(Date.now());

  return {
    scope: `agent:${agentId}:${day}`,
    spender: name,
    noun: "daily budget",
    tokens: Agents.get(reader, agentId).dailyTokenBudget,
    calls: and(eq(modelCalls.agentId, agentId), eq(modelCalls.day, day)),
  };
}

function overrunOf(reader: Reader, { scope, spender, noun, tokens, calls }: Budget): Overrun | null {
  if (tokens === null) return null;

  const [raised] = rowsOf(budgetCeilings).where(reader, eq(budgetCeilings.scope, scope));
  const ceiling = Math.max(tokens, raised?.tokens ?? 0);
  const used = tokensUsed(reader, calls);
  if (used < ceiling) return null;

  return {
    tokens,
    ceiling,
    used,
    subject: `${spender} has used its ${noun} of ${tokens.toLocaleString("en")} tokens.`,
  };
}

async function requireBudget(context: StepContext, run: Run, budget: Budget): Promise<void> {
  const { store, commit } = context;
  const overrun = overrunOf(store, budget);
  if (!overrun) return;

  const { scope, spender } = budget;
  const { tokens, ceiling, used, subject } = overrun;
  const detail = `It stands at ${used.toLocaleString("en")}. Approving allows ${tokens.toLocaleString("en")} more.`;
  const { status } = await getAnswer(context, {
    kind: "BUDGET",
    // A gate is bound to its words, so a member that was renamed meanwhile asks again.
    key: `budget:${scope}:${tokens}:${ceiling}:${spender}`,
    subject,
    detail,
    runId: run.id,
  });
  if (status !== "APPROVED") throw spent(subject);

  const next = { scope, tokens: used + tokens };
  commit(
    (tx) =>
      void tx.db
        .insert(budgetCeilings)
        .values(next)
        .onConflictDoUpdate({ target: budgetCeilings.scope, set: next })
        .run(),
  );
}

function spent(subject: string): StepError {
  return new StepError("BUDGET_SPENT", `${subject} Its work is kept.`);
}
