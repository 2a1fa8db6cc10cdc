import type { TranscriptMessage } from "../engine.ts";
import { paragraphs, quoted } from "../quoting.ts";
import { isFromUser, isSteering, isSummary, userMessage } from "./transcript.ts";

// Compaction removes nothing from the transcript. It appends a summary, which says where what it covers ends.

type Transcript = readonly TranscriptMessage[];

/** Low for prose and about right for code, so an estimate errs towards compacting. */
export const CHARS_PER_TOKEN = 3;

const IMAGE_TOKENS = 1500;
const RESULT_SHARE = 1 / 3;

/** A result that filled the window would be summarized before the model had seen any of it. */
export function withinShare(output: string, windowTokens: number | null): string {
  const endChars = Math.floor(((windowTokens ?? Infinity) * RESULT_SHARE * CHARS_PER_TOKEN) / 2);
  if (output.length <= 2 * endChars) return output;

  const note = `[${output.length - 2 * endChars} characters do not fit your context window. Ask for less at a time, as with offset and limit.]`;

  return [output.slice(0, endChars), note, output.slice(-endChars)].join("\n").toWellFormed();
}

export function summaryMessage(summary: string, coversUntil: number): TranscriptMessage {
  const text = paragraphs(
    "\n\nYour earlier steps no longer fit in the context window. These are your notes on them, and not the user's words.",
    quoted("notes", summary),
    "Go on from there. Read large files in pieces, with offset and limit.",
  );

  return { ...userMessage(text), providerOptions: { wardroom: { coversUntil } } };
}

/** Where the messages begin that no summary covers. */
export function uncoveredFrom(transcript: Transcript): number {
  return Number(transcript.findLast(isSummary)?.providerOptions?.wardroom?.coversUntil ?? 0);
}

/** What the model sees: the user's own words, the last summary, and every message that it does not cover. */
export function visibleMessages(transcript: Transcript): TranscriptMessage[] {
  const summary = transcript.findLast(isSummary);
  if (!summary) return [...transcript];

  const from = uncoveredFrom(transcript);
  // As one message, because some chat templates refuse two of the user's in a row.
  const content = [...standingPrompts(transcript.slice(0, from)), summary].flatMap((message) =>
    message.role === "user" ? message.content : [],
  );

  return [{ role: "user", content }, ...transcript.slice(from).filter((message) => !isSummary(message))];
}

/** The first prompt, any with files, and all that the user said from the last one on. No summary is trusted with these. */
function standingPrompts(covered: Transcript): Transcript {
  const said = covered.filter(isFromUser);
  const lastPrompt = said.findLastIndex((message) => !isSteering(message));

  return said.filter(
    (message, index) => index === 0 || index >= lastPrompt || message.providerOptions?.wardroom?.attached,
  );
}

/** The size of the next request: what the provider last counted, and an estimate of what came since. */
export function tokensInUse(transcript: Transcript, prefixChars: number): number {
  const counted = transcript.findLastIndex((message) => message.providerOptions?.wardroom?.tokens !== undefined);

  if (counted <= transcript.findLastIndex(isSummary)) {
    return Math.ceil(prefixChars / CHARS_PER_TOKEN) + estimateTokens(visibleMessages(transcript));
  }

  return Number(transcript[counted]?.providerOptions?.wardroom?.tokens) + estimateTokens(transcript.slice(counted + 1));
}

export function estimateTokens(messages: Transcript): number {
  const images = messages.flatMap(({ role, content }) =>
    role === "user" ? content.filter(({ type }) => type === "file") : [],
  );
  const chars = messages.reduce((sum, { content }) => sum + JSON.stringify(content).length, 0);

  return Math.ceil(chars / CHARS_PER_TOKEN) + images.length * IMAGE_TOKENS;
}

/** Where to end a summary so that what follows is small. Only before a reply, so no call is parted from its result. */
export function cutPoint(transcript: Transcript, keptTokens: number): number {
  const from = uncoveredFrom(transcript);
  const firstReply = transcript.findIndex(({ role }, index) => role === "assistant" && index >= from);
  let cut = transcript.length;
  let tokens = 0;

  for (let index = transcript.length - 1; index > firstReply && firstReply !== -1; index -= 1) {
    tokens += estimateTokens(transcript.slice(index, index + 1));

    if (tokens > keptTokens) break;
    if (transcript[index]?.role === "assistant") cut = index;
  }

  return cut;
}
