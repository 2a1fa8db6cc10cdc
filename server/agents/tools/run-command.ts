import { z } from "zod";
import { limits } from "../../limits.ts";
import type { CommandOutcome, CommandSpec, Runner } from "../runner/runner.ts";
import { defineTool } from "./define-tool.ts";
import { outputEnds } from "./output-ends.ts";
import type { Tool } from "./tool.ts";

export type Approval = { approved: true } | { approved: false; reason: string | null };

interface CommandToolOptions {
  folder: string;
  runner: Runner;
  track: CommandSpec["track"];
  onOutput(text: string): void;
  /** May throw, to suspend the turn until the user has answered. */
  approve(command: string, callId: string): Promise<Approval>;
}

const input = z.object({
  command: z
    .string()
    .max(limits.maxAgentCommandChars)
    .refine((command) => command.trim() !== "", "The command is empty")
    .refine((command) => !command.includes("\0"), "A command cannot hold a NUL character"),
  timeout_seconds: z
    .number()
    .positive()
    .optional()
    .describe(`${limits.defaultCommandMs / 1000} by default, ${limits.maxCommandMs / 1000} at most`),
});

export function commandTool(options: CommandToolOptions): Tool {
  return defineTool({
    name: "run_command",
    description:
      "Run a shell command in the project root, and get its output and exit code. Each call is a new shell with no " +
      "input, and whatever it leaves running is stopped when it returns. Long output keeps only its start and end. " +
      "The user may have to approve it, so use the file tools to read, search and edit.",
    input,
    subject: ({ command }) => command,

    async run({ command, timeout_seconds }, call) {
      const answer = await options.approve(command, call.id);

      if (!answer.approved) {
        const reason = answer.reason ? `Their reason: ${answer.reason}` : "Go on without it.";

        return { output: `The user denied this command, and it was not run. ${reason}`, failed: true };
      }

      const timeoutMs = Math.min(
        timeout_seconds ? timeout_seconds * 1000 : limits.defaultCommandMs,
        limits.maxCommandMs,
      );
      const output = outputEnds();

      const outcome = await options.runner.run({
        command,
        folder: options.folder,
        timeoutMs,
        signal: call.signal,
        track: options.track,
        onOutput(text) {
          output.add(text);
          options.onOutput(text);
        },
      });

      return {
        output: [output.text(), endingOf(outcome, timeoutMs)].filter(Boolean).join("\n"),
        failed: outcome.exitCode !== 0,
      };
    },
  });
}

function endingOf({ exitCode, timedOut }: CommandOutcome, timeoutMs: number): string {
  if (timedOut) {
    return `[Timed out after ${timeoutMs / 1000} seconds, and was stopped. If it needs longer, raise timeout_seconds.]`;
  }

  return exitCode === null ? "[Ended by a signal]" : `[Exit code ${exitCode}]`;
}
