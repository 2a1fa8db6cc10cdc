import type { JSONSchema7 } from "@ai-sdk/provider";

export interface ToolResult {
  /** What the model reads. */
  output: string;
  failed?: boolean;
  /** Lines that an edit added and removed. */
  edit?: { additions: number; deletions: number };
  /** What the model sent was no valid answer, so its call is recorded as rejected. */
  rejectsReply?: boolean;
  /** It looked in on something that was under way, so the same call again is no sign of a loop. */
  awaited?: boolean;
  /** The turn is over, and the model is not called again. */
  endsTurn?: boolean;
}

export interface ToolCall {
  id: string;
  signal: AbortSignal;
}

/** A tool's failure is a result that the model reads. What it throws ends or suspends the turn. */
export interface Tool {
  name: string;
  description: string;
  parameters: JSONSchema7;
  /** A text argument that is said to the user, and so is shown live as the model writes it. */
  spokenArgument?: string;
  /** The tool whose restriction also withholds this one, which is of no use without it. */
  governedBy?: string;
  /** What the call is about, such as its path, for one line in the activity view. The input may be invalid. */
  subject(input: unknown): string;
  run(input: unknown, call: ToolCall): Promise<ToolResult>;
  /** Answers a call whose arguments were not JSON, in place of the engine's usual answer. */
  malformed?(rawArguments: string, problem: string): ToolResult;
}
