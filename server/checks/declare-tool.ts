import * as z from "zod";
import { defineTool } from "../agents/tools/define-tool.ts";
import type { Tool, ToolResult } from "../agents/tools/tool.ts";
import { approveCommand } from "../commands/approval.ts";
import { InvalidInputError } from "../errors.ts";
import { limits } from "../limits.ts";
import { permits } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Run } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { checksOfTask, declareChecks, newDeclarations } from "./declared.ts";

/** Lets a developer add checks to its task. Each needs the approval that running it would. */
export function declarationTools(context: StepContext, task: Task, run: Run): Tool[] {
  // A check is a command, so a developer that may run none may declare none.
  return permits(task.configuration.developer.tools, "run_command") ? [declareChecksTool(context, task, run)] : [];
}

function declareChecksTool(context: StepContext, task: Task, run: Run): Tool {
  async function declare(commands: string[], callId: string): Promise<ToolResult> {
    const added = newDeclarations(context.store, task, commands);
    const approved: string[] = [];
    const denials: string[] = [];

    // A gate unwinds this call and runs it again, so nothing is saved until all are answered.
    for (const [index, command] of added.entries()) {
      const approval = await approveCommand(context, task, { command, key: `${callId}:${index}`, runId: run.id });

      if (approval.approved) approved.push(command);
      else denials.push(`The user denied \`${command}\`. ${approval.reason ?? ""}`.trimEnd());
    }

    context.commit((tx) => declareChecks(tx, task, approved));
    const all = checksOfTask(context.store, task).map(({ command }) => `- ${command}`);
    const summary = all.length > 0 ? "The server will run these checks on your work:" : "The task has no checks.";

    return { output: [...denials, summary, ...all].join("\n"), failed: denials.length > 0 };
  }

  return defineTool({
    name: "declare_checks",
    description:
      "Add shell commands that the server must run on your delivery, such as a test that you wrote. " +
      "Each must exit with 0 and change no tracked file. You cannot remove a check.",
    input: z.object({
      commands: z.array(z.string().trim().min(1).max(limits.maxCommandChars)).min(1).max(limits.maxChecks),
    }),
    subject: ({ commands }) => commands.join(", "),
    run: ({ commands }, call) =>
      declare(commands, call.id).catch((error) => {
        if (error instanceof InvalidInputError) return { output: error.message, failed: true };
        throw error;
      }),
  });
}
