import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ContentBlock, PromptCapabilities } from "@agentclientprotocol/sdk";
import { limits } from "../../limits.ts";
import type { PromptFile, TranscriptMessage, Turn } from "../engine.ts";
import { textOf } from "../plain-transcript.ts";
import { paragraphs, quoted } from "../quoting.ts";
import preface from "./preface.md?raw";
import readingPreface from "./reading-preface.md?raw";

/** Each turn is a new process and the protocol has no system prompt, so the first prompt carries everything. */
export async function openingPrompt(
  turn: Turn,
  conversation: readonly TranscriptMessage[],
  toolGuide: string | null,
  abilities: PromptCapabilities | undefined,
): Promise<ContentBlock[]> {
  const said = conversation.map((message) => ({ role: message.role, text: textOf(message) }));
  const earlier = paragraphs(...said.slice(0, -1).map(({ role, text }) => text && `${role}: ${text}`));
  const kept = earlier.slice(-limits.maxAcpHistoryChars).toWellFormed();

  const text = paragraphs(
    (turn.folder === null ? readingPreface : preface).trim(),
    turn.instructions,
    toolGuide,
    earlier && quoted("earlier_conversation", kept.length < earlier.length ? `[its start is left out] ${kept}` : kept),
    said.at(-1)?.text,
  );
  const files = await Promise.all((turn.attachments ?? []).map((file) => fileBlock(file, abilities)));

  return [{ type: "text", text }, ...files];
}

async function fileBlock(
  { name, mediaType: mimeType, path }: PromptFile,
  abilities: PromptCapabilities | undefined,
): Promise<ContentBlock> {
  return abilities?.image && mimeType.startsWith("image/")
    ? { type: "image", mimeType, data: await readFile(path, "base64") }
    : { type: "resource_link", name, mimeType, uri: pathToFileURL(path).href };
}
