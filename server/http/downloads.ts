import { createReadStream, existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { Services } from "../services.ts";
import { refuse } from "./responses.ts";

export function logDownloadPath(runId: number): string {
  return `/downloads/logs/${runId}`;
}

export async function sendDownload({ folders }: Services, path: string, response: ServerResponse): Promise<void> {
  const runId = Number(/^\/downloads\/logs\/(\d+)$/.exec(path)?.[1]);
  if (!existsSync(folders.runLog(runId))) return refuse(response, 404, "NOT_FOUND", "There is no such download.");

  response.writeHead(200, {
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Disposition": `attachment; filename="run-${runId}.log"`,
  });
  await pipeline(createReadStream(folders.runLog(runId)), response);
}
