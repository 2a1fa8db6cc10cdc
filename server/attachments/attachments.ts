import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { PromptFile } from "../agents/engine.ts";
import { InvalidInputError } from "../errors.ts";
import { requireAtMost, requireStorable, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { Actor, Reader } from "../store/transaction.ts";
import { type Attachment, Attachments } from "../tables/attachments.ts";
import { mediaTypeOf } from "./media-type.ts";

export class AttachmentTooLargeError extends InvalidInputError {
  constructor(name: string) {
    super("attachment", `${name} is larger than the limit of ${limits.maxAttachmentBytes / 2 ** 20} MiB.`);
  }
}

export interface Upload {
  name: string;
  content: AsyncIterable<Uint8Array>;
}

/** Puts the file safely on disk before the row that names it exists. */
export async function saveAttachment(
  { folders, store }: Services,
  actor: Actor,
  { name, content }: Upload,
): Promise<Attachment> {
  requireStorable({ name: requireText("name", name, limits.maxFileNameChars) });

  const storedName = randomUUID();
  const path = join(folders.attachments, storedName);
  let sizeBytes = 0;

  async function* bounded(): AsyncGenerator<Uint8Array> {
    for await (const chunk of content) {
      sizeBytes += chunk.length;
      if (sizeBytes > limits.maxAttachmentBytes) throw new AttachmentTooLargeError(name);
      yield chunk;
    }
  }

  try {
    await mkdir(folders.attachments, { recursive: true });
    await pipeline(bounded, createWriteStream(path, { flush: true }));
    const mediaType = await mediaTypeOf(path);

    return store
      .writer(actor)
      .commit((tx) => Attachments.create(tx, { name, mediaType, sizeBytes, storedName }, "attachment.created"));
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** The ids, each once, if they all exist and are not too many. */
export function requireAttachments(reader: Reader, ids: readonly number[] | null | undefined): number[] {
  const distinct = [...new Set(ids)];
  requireAtMost("attachmentIds", distinct, limits.maxAttachments, "attachments");

  return distinct.map((id) => Attachments.get(reader, id).id);
}

export function promptFiles(services: Services, ids: readonly number[]): PromptFile[] {
  return [...new Set(ids)].map((id) => fileOf(services, id));
}

export function fileOf({ store, folders }: Services, id: number): PromptFile {
  const { name, mediaType, storedName } = Attachments.get(store, id);

  return { name, mediaType, path: join(folders.attachments, storedName) };
}
