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
  /** Files that come with the prompt. */
  attachments?: readonly PromptFile[];
  folder: string | null;
  /** Left out when the reply is all that is wanted. */
  job?: Job;
  tools: readonly Tool[];
  signal: AbortSignal;
  /** Called before each model call, once the prompt is saved. It throws to suspend or end the turn. */
  beforeCall?(): Promise<void>;
  /** What the user has said since the last time. An engine that cannot listen mid-turn leaves it waiting. */
  takeSteering?(): string[];
  /** Events given together are saved together, before this returns. It throws once the run may no longer write. */
  emit(...events: EngineEvent[]): void;
}

/** What a turn is to do in its folder, for an engine whose model cannot find that out by calling tools. */
export type Job = { kind: "DEVELOP" } | { kind: "REVIEW"; desk: Tool };

export interface PromptFile {
  name: string;
  mediaType: string;
  /** Where its bytes are. */
  path: string;
}

/** One call to a model, whatever came of it. */
export interface ModelCallRecord {
  outcome: "COMPLETE" | "INCOMPLETE" | "REJECTED" | "FAILED";
  /** Null when the provider did not say. Input includes what was cached. */
  tokens: { input: number; cached: number; output: number } | null;
  /** Measures the prompt and the reply, for an estimate where the counts are missing. */
  countChars(): { sent: number; received: number };
  durationMs: number;
  /** The model and response as the provider named them. */
  servedModel: string | null;
  responseId: string | null;
  finishReason: string | null;
  /** As it came over the wire, with no key in it. */
  rawResponse: string;
  /** Why it is not complete. */
  problem: string | null;
}

export type EngineEvent =
  | { type: "model-call"; call: ModelCallRecord }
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
