import type { LanguageModelV3Message } from "@ai-sdk/provider";
import type { Tool, ToolResult } from "./tools/tool.ts";

export type TranscriptMessage = LanguageModelV3Message;

/** One agent's turn: everything from a prompt to its last reply. */
export interface Turn {
  instructions: string;
  /** The conversation so far. */
  history: readonly TranscriptMessage[];
  /**
   * What to say next; calls that the history left unanswered are first closed as interrupted.
   * Null resumes a turn that a tool suspended, by running those calls.
   */
  prompt: string | null;
  folder: string | null;
  tools: readonly Tool[];
  signal: AbortSignal;
  /** Events given together are saved together, before this returns. It throws once the run may no longer write. */
  emit(...events: EngineEvent[]): void;
}

export type EngineEvent =
  /** Text on its way, which is shown live and not saved. */
  | { type: "delta"; channel: "TEXT" | "REASONING"; text: string }
  | { type: "transcript"; message: TranscriptMessage }
  | { type: "message"; text: string }
  | { type: "reasoning"; text: string }
  /** Something that the user should know, such as a retry. It also discards the deltas so far. */
  | { type: "notice"; text: string }
  /** Emitted again when a suspended call resumes. A call's id is unique in its conversation. */
  | { type: "tool-started"; callId: string; name: string; subject: string }
  | { type: "tool-finished"; callId: string; result: ToolResult };

export interface TurnResult {
  /** The last reply's text, without reasoning. */
  reply: string;
}

/** Rejects with an ExpectedError when the turn cannot go on, and with the signal's reason when it is aborted. */
export type Engine = (turn: Turn) => Promise<TurnResult>;
