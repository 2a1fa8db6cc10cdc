import type { TranscriptMessage, Turn } from "../engine.ts";
import { ContextOverflowError } from "../providers/model-failure.ts";
import type { ModelStream } from "../providers/model-stream.ts";
import { quoted } from "../quoting.ts";
import {
  CHARS_PER_TOKEN,
  cutPoint,
  estimateTokens,
  summaryMessage,
  uncoveredFrom,
  visibleMessages,
} from "./context-window.ts";
import type { Journal } from "./journal.ts";
import { requestReply } from "./model-reply.ts";
import summarizerPrompt from "./summarizer.md?raw";
import { isSummary, userMessage } from "./transcript.ts";

// Shares of the window: the latest steps that stay whole, the least that is worth a call, and what that call is sent.
const KEPT_SHARE = 0.2;
const WORTHWHILE_SHARE = 0.1;
const DIGEST_SHARE = 0.6;

const MAX_HALVINGS = 3;

export interface Compactor {
  stream: ModelStream;
  turn: Turn;
  journal: Journal;
}

/** Puts a summary in the place of the older steps, if that makes the conversation smaller. */
export async function compact(
  compactor: Compactor,
  windowTokens: number,
  cause: string,
): Promise<"SHRANK" | "TOO_LITTLE" | "NO_SMALLER"> {
  const { journal } = compactor;
  const { transcript } = journal;
  const cut = cutPoint(transcript, windowTokens * KEPT_SHARE);
  const sizeWith = (summary: string) => estimateTokens(visibleMessages([...transcript, summaryMessage(summary, cut)]));
  const before = estimateTokens(visibleMessages(transcript));

  const steps = transcript.slice(uncoveredFrom(transcript), cut).filter((message) => !isSummary(message));
  const hasReply = steps.some(({ role }) => role === "assistant");
  if (!hasReply || before - sizeWith("") < windowTokens * WORTHWHILE_SHARE) return "TOO_LITTLE";

  // The user's words and any earlier summary lead what the model sees, and the new summary builds on them.
  const lead = visibleMessages(transcript).slice(0, 1);
  const rest = steps.filter((message) => message !== lead[0]);
  const summary = await summarize(compactor, lead, rest, windowTokens * DIGEST_SHARE * CHARS_PER_TOKEN);
  const after = sizeWith(summary);

  if (summary === "" || after >= before) {
    journal.add({ type: "notice", text: `${cause} The model's summary did not make the conversation smaller.` });
    journal.save();

    return "NO_SMALLER";
  }

  journal.add(
    { type: "transcript", message: summaryMessage(summary, cut) },
    { type: "notice", text: `${cause} Compacted the conversation from about ${before} to ${after} tokens.` },
    { type: "reasoning", text: summary },
  );
  journal.save();

  return "SHRANK";
}

async function summarize(
  { stream, turn }: Compactor,
  lead: TranscriptMessage[],
  steps: TranscriptMessage[],
  maxChars: number,
): Promise<string> {
  for (let halvings = 0; ; halvings += 1) {
    const room = maxChars / 2 ** halvings;
    // The lead has room of its own, or many small steps would crowd out the earlier summary.
    const start = fitted(lead.flatMap(entriesOf), room / 2);
    const digest = quoted("conversation", `${start}\n${fitted(steps.flatMap(entriesOf), room - start.length)}`);
    const prompt: TranscriptMessage[] = [{ role: "system", content: summarizerPrompt }, userMessage(digest)];

    try {
      return (await requestReply(stream, { prompt }, turn)).text;
    } catch (error) {
      // After an overflow the window's size is only a guess.
      if (!(error instanceof ContextOverflowError) || halvings === MAX_HALVINGS) throw error;
    }
  }
}

function entriesOf({ role, content }: TranscriptMessage): string[] {
  if (typeof content === "string") return [];

  return content.flatMap((part) => {
    if (part.type === "text") return `${role}: ${part.text.trim()}`;
    if (part.type === "tool-call") return `call: ${part.toolName} ${JSON.stringify(part.input)}`;

    return part.type === "tool-result" && "value" in part.output ? `result: ${part.output.value}` : [];
  });
}

/** Shares the room out evenly: short entries stay whole, and long ones keep their start and end. */
function fitted(entries: string[], maxChars: number): string {
  const lengths = entries.map(({ length }) => length).sort((a, b) => a - b);
  let room = maxChars - 2 * entries.length;
  let share = Number.POSITIVE_INFINITY;

  for (const [index, length] of lengths.entries()) {
    if (length * (lengths.length - index) > room) {
      share = room / (lengths.length - index);
      break;
    }

    room -= length;
  }

  const half = Math.max(1, Math.floor(share / 2));

  return entries
    .map((entry) => (entry.length > share ? `${entry.slice(0, half)}…${entry.slice(-half)}`.toWellFormed() : entry))
    .join("\n");
}
