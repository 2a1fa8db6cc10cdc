import type { Approval } from "../agents/tools/run-command.ts";
import { requireAnswer } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Task } from "../tables/tasks.ts";

export interface ChosenCommand {
  command: string;
  /** Names the question within its step. */
  key: string;
  runId: number | null;
}

/** Whether a command that an agent chose may run. Where the user must be asked, this suspends the step. */
export async function approveCommand(
  context: StepContext,
  task: Task,
  { command, key, runId }: ChosenCommand,
): Promise<Approval> {
  if (task.configuration.allowCommands) return { approved: true };

  const { status, answer } = requireAnswer(context, { kind: "COMMAND", key, subject: command, runId });

  return status === "APPROVED" ? { approved: true } : { approved: false, reason: answer };
}
