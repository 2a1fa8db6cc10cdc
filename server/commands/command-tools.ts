import { shellTools } from "../agents/tools/run-command.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { askedGate } from "../runs/gates.ts";
import { askAboutHosts, hostsOf } from "../runs/host-gate.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Gate, Run } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { approveCommand } from "./approval.ts";
import { createShell } from "./shell.ts";

/** The tools with which a task's developer runs commands in its worktree. */
export function commandTools(context: StepContext, task: Task, run: Run, folder: string): Tool[] {
  const { runner, track, live, folders, background } = context;
  const runId = run.id;
  const hostKey = (callId: string) => `hosts:${callId}`;

  return shellTools(
    createShell({
      folder,
      runner,
      track,
      background,
      scope: String(runId),
      outputPath: (id) => folders.commandOutput(task.id, id),
      onOutput: (text) => live.append(runId, "COMMAND", text),
      approve: (command, key) => approveCommand(context, task, { command, key, runId }),
      askHosts: async ({ command, blockedHosts: hosts }, callId) =>
        hostNote(await askAboutHosts(context, { key: hostKey(callId), runId, command, hosts })),
      hostAnswer: (callId) => hostNote(askedGate(context, hostKey(callId))),
      hasOwnLoopback: async () => process.platform === "linux" && (await runner.sandbox()).active,
    }),
  );
}

function hostNote(gate: Gate | null | undefined): string | null {
  if (!gate) return null;

  const blocked = `The sandbox kept this command from ${hostsOf(gate).join(", ")}.`;
  if (gate.status === "APPROVED") return `[${blocked} The user has now allowed that, so you can run it again.]`;

  return `[${blocked} The user will not allow that. ${gate.answer ? `Their reason: ${gate.answer}` : "Go on without it."}]`;
}
