import type { TranscriptMessage, Turn } from "./engine.ts";

// For the engines that keep only prompts and replies, and so resume a turn by asking its prompt again.

/** Saves the turn's prompt, and returns the conversation that ends with the prompt to answer. */
export function savePrompt(turn: Turn): TranscriptMessage[] {
  if (turn.prompt === null) {
    return turn.history.slice(0, turn.history.findLastIndex(({ role }) => role === "user") + 1);
  }

  const message: TranscriptMessage = { role: "user", content: [{ type: "text", text: turn.prompt }] };
  turn.emit({ type: "transcript", message });

  return [...turn.history, message];
}

export function saveReply(turn: Turn, text: string): void {
  if (text) turn.emit({ type: "transcript", message: { role: "assistant", content: [{ type: "text", text }] } });
}

export function textOf(message: TranscriptMessage | undefined): string {
  const content = message?.content ?? "";

  return typeof content === "string"
    ? content
    : content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
