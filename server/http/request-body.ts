import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import type { Plugin } from "graphql-yoga";
import { limits } from "../limits.ts";
import { bodyTooLarge, refusal } from "./refusal.ts";

const decoder = new TextDecoder();

/** Reads the body for Yoga, which would alter bytes that are not UTF-8, trip on a BOM and not name its limit. */
export const requestBody: Plugin<object, { req?: IncomingMessage }> = {
  onRequestParse({ request: { url, method, headers }, serverContext, requestParser, setRequestParser, fetchAPI }) {
    const incoming = serverContext.req;
    if (method !== "POST" || !requestParser || !incoming) return;

    setRequestParser(async () =>
      requestParser(new fetchAPI.Request(url, { method, headers, body: await textOf(incoming) })),
    );
  },
};

async function textOf(incoming: IncomingMessage): Promise<string> {
  const bytes = await bytesOf(incoming);
  if (!isUtf8(bytes)) throw refusal("BAD_REQUEST", "The body is not UTF-8 text. Send it as UTF-8.");

  return decoder.decode(bytes);
}

/** Past the limit the rest is read and dropped, or a client that is still sending would not get to the refusal. */
function bytesOf(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;

    incoming.on("data", (chunk: Buffer) => {
      if (length > limits.maxRequestBytes) return;

      length += chunk.length;
      chunks.push(chunk);
      if (length > limits.maxRequestBytes) reject(bodyTooLarge());
    });
    incoming.once("end", () => resolve(Buffer.concat(chunks)));
    incoming.once("error", () => reject(refusal("BAD_REQUEST", "The body broke off.")));
  });
}
