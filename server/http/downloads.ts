import { createReadStream, existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import contentDisposition from "content-disposition";
import { fileOf } from "../attachments/attachments.ts";
import { NotFoundError } from "../errors.ts";
import type { Services } from "../runs/services.ts";
import { refuse } from "./responses.ts";

export function logDownloadPath(runId: number): string {
  return `/downloads/logs/${runId}`;
}

export function attachmentDownloadPath(attachmentId: number): string {
  return `/downloads/attachments/${attachmentId}`;
}

export async function sendDownload(services: Services, address: string, response: ServerResponse): Promise<void> {
  const file = findDownload(services, address);
  if (!file || !existsSync(file.path)) return refuse(response, 404, "NOT_FOUND", "There is no such download.");

  response.writeHead(200, {
    "Content-Type": file.mediaType === "text/plain" ? "text/plain; charset=utf-8" : file.mediaType,
    "Content-Disposition": contentDisposition(file.name),
    // Whatever it holds, it must never run as a page of this origin.
    "Content-Security-Policy": "default-src 'none'; sandbox",
  });
  await pipeline(createReadStream(file.path), response);
}

function findDownload(services: Services, address: string): { name: string; mediaType: string; path: string } | null {
  const [, kind, id] = /^\/downloads\/(logs|attachments)\/(\d{1,15})$/.exec(address) ?? [];
  if (kind === "logs")
    return { name: `run-${id}.log`, mediaType: "text/plain", path: services.folders.runLog(Number(id)) };

  try {
    return kind === "attachments" ? fileOf(services, Number(id)) : null;
  } catch (error) {
    if (error instanceof NotFoundError) return null;
    throw error;
  }
}
