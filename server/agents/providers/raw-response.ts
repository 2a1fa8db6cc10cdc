import { limits } from "../../limits.ts";
import { type Endpoint, withoutKey } from "./endpoint.ts";
import { patientFetch } from "./patient-fetch.ts";

const GAP = "\n[The middle of this response was left out.]\n";

/** A `fetch` that keeps both ends of what comes over the wire, without the key. */
export function recordingFetch(endpoint: Endpoint): { fetch: typeof fetch; text(): string } {
  let text = "";

  function trimmed(): string {
    // The key goes first, so that no cut leaves half of it behind.
    const safe = withoutKey(endpoint, text);
    const half = limits.maxRawResponseChars / 2;

    return safe.length > 2 * half ? safe.slice(0, half) + GAP + safe.slice(-half) : safe;
  }

  return {
    text: () => trimmed().replaceAll("\0", "\ufffd").toWellFormed(),

    async fetch(url, init) {
      const response = await patientFetch(url, init);

      if (response.status === 401) {
        text = "[The body of a 401 is left out, since it may quote part of the key.]";
        return response;
      }

      const decoder = new TextDecoder();
      const recorder = new TransformStream<Uint8Array, Uint8Array>({
        transform(bytes, controller) {
          text += decoder.decode(bytes, { stream: true });
          if (text.length > 2 * limits.maxRawResponseChars) text = trimmed();

          controller.enqueue(bytes);
        },
      });

      return response.body ? new Response(response.body.pipeThrough(recorder), response) : response;
    },
  };
}
