import { commandTool } from "../agents/tools/run-command.ts";
import type { Tool } from "../agents/tools/tool.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Run } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { approveCommand } from "./approval.ts";

/** The tools with which a task's developer runs commands in its worktree. */
export function commandTools(context: StepContext, task: Task, run: Run, folder: string): Tool[] {
  const { runner, track, live } = context;

  return [
    commandTool({
      folder,
      runner,
      track,
      onOutput: (text) => live.append(run.id, "COMMAND", text),
      approve: (command, key) => approveCommand(context, task, { command, key, runId: run.id }),
    }),
  ];
}
