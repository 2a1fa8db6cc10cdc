import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import type { LanguageModelV3FilePart, LanguageModelV3TextPart } from "@ai-sdk/provider";
import type { Turn } from "../engine.ts";
import { quoted } from "../quoting.ts";
import type { OneShotHost } from "./host.ts";

type Part = LanguageModelV3TextPart | LanguageModelV3FilePart;

const SHARE_OF_PROMPT = 0.25;

/** The attachments that the model can take. It and the user are told of the rest. */
export async function attachmentParts(host: OneShotHost, turn: Turn): Promise<Part[]> {
  const parts: Part[] = [];
  let room = host.promptChars * SHARE_OF_PROMPT;

  for (const { name, mediaType, path } of turn.attachments ?? []) {
    const bytes = await readFile(path);

    if (host.acceptsImages && mediaType.startsWith("image/")) {
      parts.push({ type: "file", mediaType, data: bytes });
    } else if (bytes.length <= room && isUtf8(bytes)) {
      room -= bytes.length;
      parts.push({ type: "text", text: quoted("attachment", `${name}\n${bytes}`) });
    } else {
      const text = `The attachment ${name} is left out: it is too large, or of a kind that this model does not take.`;
      parts.push({ type: "text", text });
      turn.emit({ type: "notice", text });
    }
  }

  return parts;
}
