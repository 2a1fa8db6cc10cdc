import type { IncomingMessage, ServerResponse } from "node:http";
import { AttachmentTooLargeError, saveAttachment } from "../attachments/attachments.ts";
import { nameDiskFault } from "../disk-faults.ts";
import { InvalidInputError, StorageError } from "../errors.ts";
import { encodeId } from "../global-id.ts";
import { limits } from "../limits.ts";
import { Attachments } from "../tables/attachments.ts";
import type { ApiContext } from "./graphql.ts";
import { refuse, sendJson } from "./responses.ts";

/** `POST /uploads?name=…`, whose body is the file. */
export async function receiveUpload(
  { services, actor }: ApiContext,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const name = url.searchParams.get("name") ?? "";

  try {
    if (Number(request.headers["content-length"]) > limits.maxAttachmentBytes) throw new AttachmentTooLargeError(name);

    // Destroying the request would take the socket, and with it the refusal.
    const content = request.iterator({ destroyOnReturn: false });
    const { id, mediaType, sizeBytes } = await saveAttachment(services, actor, { name, content });
    sendJson(response, 201, { id: encodeId(Attachments.type, id), name, mediaType, sizeBytes });
  } catch (error) {
    // The sender has gone, which is no fault of the server's and leaves nobody to tell.
    if (error === request.errored) return;

    request.resume();

    const fault = nameDiskFault(error, name);
    if (fault instanceof StorageError) return refuse(response, 507, "STORAGE", fault.message);
    if (!(error instanceof InvalidInputError)) throw error;

    refuse(response, error instanceof AttachmentTooLargeError ? 413 : 400, "BAD_REQUEST", error.message);
  }
}
