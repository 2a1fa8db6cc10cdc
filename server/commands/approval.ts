import type { Approval } from "../agents/tools/run-command.ts";
import { askedGate, getAnswer } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import { Projects } from "../tables/projects.ts";
import type { GateChoice } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { isCovered, prefixOf } from "./prefixes.ts";

export interface ChosenCommand {
  command: string;
  /** Names the question within its step. */
  key: string;
  runId: number | null;
}

export const ALWAYS = "always";
export const NO_SANDBOX = "There is no sandbox, so this can do anything that you can. Settings says how to get one.";

/** Whether a command that an agent chose may run. Where the user must be asked, this suspends the step. */
export async function approveCommand(
  context: StepContext,
  task: Task,
  { command, key, runId }: ChosenCommand,
): Promise<Approval> {
  const { commandPrefixes } = Projects.get(context.store, task.projectId);

  // Once the user has been asked, their answer stands, whatever has changed since.
  if (!askedGate(context, key) && (isCovered(command, commandPrefixes) || (await needsNoApproval(context, task))))
    return { approved: true };

  const question = { key, runId, subject: command, detail: NO_SANDBOX, choices: choicesFor(command) };
  const { status, answer } = await getAnswer(context, { kind: "COMMAND", ...question });

  return status === "APPROVED" ? { approved: true } : { approved: false, reason: answer };
}

export async function needsNoApproval({ runner }: StepContext, task: Task): Promise<boolean> {
  return task.configuration.allowCommands || (await runner.sandbox()).active;
}

function choicesFor(command: string): GateChoice[] {
  const prefix = prefixOf(command);
  if (prefix === null) return [];

  return [
    { key: "once", label: "Approve", approves: true },
    { key: ALWAYS, label: `Always allow “${prefix} …” in this project`, approves: true },
  ];
}
