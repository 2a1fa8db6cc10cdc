import * as z from "zod";
import { limits } from "../../limits.ts";
import { defineTool } from "./define-tool.ts";
import type { Tool, ToolCall, ToolResult } from "./tool.ts";

export type Approval = { approved: true } | { approved: false; reason: string | null };

export interface CommandRequest {
  command: string;
  timeoutMs: number;
  background: boolean;
}

/** Carries out what the command tools are asked. Either may throw, to suspend the turn until the user has answered. */
export interface Shell {
  run(request: CommandRequest, call: ToolCall): Promise<ToolResult>;
  output(request: z.output<typeof outputInput>, call: ToolCall): Promise<ToolResult>;
}

const runInput = z.object({
  command: z
    .string()
    .max(limits.maxAgentCommandChars)
    .refine((command) => command.trim() !== "", "The command is empty"),
  timeout_seconds: z
    .number()
    .positive()
    .optional()
    .describe(`${limits.defaultCommandMs / 1000} by default, ${limits.maxCommandMs / 1000} at most`),
  background: z.boolean().optional().describe("Return at once and leave it running"),
});

const outputInput = z.object({
  id: z.string(),
  offset: z.int().min(0).optional(),
  stop: z.boolean().optional(),
});

export function shellTools(shell: Shell): Tool[] {
  return [
    defineTool({
      name: "run_command",
      description:
        "Run a shell command in the project root. Each call is a new shell with no input, and whatever it leaves " +
        "running is stopped. It may need approval, so use the file tools to read, search and edit.",
      input: runInput,
      subject: ({ command }) => command,

      run({ command, timeout_seconds: seconds, background = false }, call) {
        const defaultMs = background ? limits.maxCommandMs : limits.defaultCommandMs;
        const timeoutMs = Math.min(seconds ? seconds * 1000 : defaultMs, limits.maxCommandMs);

        return shell.run({ command, timeoutMs, background }, call);
      },
    }),
    defineTool({
      name: "command_output",
      description: "Read a long or background command's output, or stop it.",
      governedBy: "run_command",
      input: outputInput,
      subject: ({ id, stop }) => (stop ? `stop ${id}` : id),
      run: shell.output,
    }),
  ];
}
