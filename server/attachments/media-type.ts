import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

const SIGNATURE_BYTES = 12;

/** How each kind of picture that a page may show begins, in hexadecimal. */
const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
};

/**
 * A file's type, by its bytes. What a browser claims goes by the name alone: it calls TypeScript a video, and a JPEG
 * that was saved as .png a PNG, which providers then refuse.
 */
export async function mediaTypeOf(path: string): Promise<string> {
  const start = (await buffer(createReadStream(path, { end: SIGNATURE_BYTES - 1 }))).toString("hex");
  const picture = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start));

  return picture?.[0] ?? ((await isText(path)) ? "text/plain" : "application/octet-stream");
}

async function isText(path: string): Promise<boolean> {
  const decoder = new TextDecoder("utf-8", { fatal: true });

  try {
    for await (const chunk of createReadStream(path)) {
      if (decoder.decode(chunk, { stream: true }).includes("\0")) return false;
    }

    return decoder.decode() === "";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA") return false;
    throw error;
  }
}
