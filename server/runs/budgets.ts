import { and, eq, type SQL } from "drizzle-orm";
import { rowsOf } from "../store/rows.ts";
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

/** Pauses the run and asks when a budget is used up. Budgets count tokens, so they hold for a model with no price. */
export async function requireBudgets(context: StepContext, { agentId, name }: Profile, run: Run): Promise<void> {
  const { store } = context;
  const day = dayOf(Date.now());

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

  await requireBudget(context, run, {
    scope: `agent:${agentId}:${day}`,
    spender: name,
    noun: "daily budget",
    tokens: Agents.get(store, agentId).dailyTokenBudget,
    calls: and(eq(modelCalls.agentId, agentId), eq(modelCalls.day, day)),
  });
}

async function requireBudget(
  context: StepContext,
  run: Run,
  { scope, spender, noun, tokens, calls }: Budget,
): Promise<void> {
  if (tokens === null) return;

  const { store, commit } = context;
  const [raised] = rowsOf(budgetCeilings).where(store, eq(budgetCeilings.scope, scope));
  const ceiling = Math.max(tokens, raised?.tokens ?? 0);
  const used = tokensUsed(store, calls);
  if (used < ceiling) return;

  const subject = `${spender} has used its ${noun} of ${tokens.toLocaleString("en")} tokens.`;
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
