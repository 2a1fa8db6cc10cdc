import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import contentDisposition from "content-disposition";
import { writeBundle } from "../../git-engine/bundle.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { NotFoundError } from "../errors.ts";
import { planBundle } from "../export/bundle.ts";
import { openRecord } from "../export/record.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import { type Project, Projects } from "../tables/projects.ts";
import { refuse } from "./responses.ts";

export const EXPORTS_PATH = "/downloads/exports/";
export const WORKSPACE_RECORD_PATH = `${EXPORTS_PATH}workspace.json`;

export function projectExportPath(projectId: number, format: "bundle" | "json"): string {
  return `${EXPORTS_PATH}${projectId}.${format}`;
}

export async function sendExport(
  services: Services,
  address: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [, id, format] = /^(\d{1,15})\.(bundle|json)$/.exec(address.slice(EXPORTS_PATH.length)) ?? [];

  try {
    if (address === WORKSPACE_RECORD_PATH) return await sendRecord(services, null, request, response);
    if (!id) throw new NotFoundError("There is no such download.");

    const project = Projects.get(services.store, Number(id));
    await (format === "json"
      ? sendRecord(services, project, request, response)
      : sendBundle(services, project, response));
  } catch (error) {
    if (error instanceof NotFoundError) return refuse(response, 404, "NOT_FOUND", error.message);
    if (error instanceof RepositoryError) return refuse(response, 409, error.code, error.message);

    // A reader who left is no fault.
    if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  }
}

async function sendRecord(
  services: Services,
  project: Project | null,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const record = openRecord(services, project);

  try {
    const tag = `"${createHash("sha256").update(`${project?.id} ${record.fingerprint}`).digest("base64url")}"`;
    const held = request.headers["if-none-match"]?.split(",").map((one) => one.trim().replace(/^W\//, "")) ?? [];
    response.setHeader("ETag", `W/${tag}`).setHeader("Cache-Control", "private, no-cache");
    if (held.includes(tag) || held.includes("*")) return void response.writeHead(304).end();

    startDownload(response, `${project?.address ?? "workspace"}.json`, "application/json; charset=utf-8");
    await pipeline(request.method === "HEAD" ? [] : record.text(), response);
  } finally {
    record.close();
  }
}

async function sendBundle({ store }: Services, project: Project, response: ServerResponse): Promise<void> {
  const plan = await planBundle(store, project);
  const folder = await mkdtemp(join(tmpdir(), "wardroom-export-"));

  try {
    // It is written whole first, so that a failure is an error and not half a bundle.
    const file = await writeBundle(project.path, folder, plan);

    response.setHeader("Content-Length", (await stat(file)).size).setHeader("Cache-Control", "no-store");
    startDownload(response, `${project.address}.bundle`, "application/x-git-bundle");
    await pipeline(createReadStream(file), response);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function startDownload(response: ServerResponse, name: string, mediaType: string): void {
  // While a reader that has stalled holds its snapshot, the database's log cannot be folded in and only grows.
  response.setTimeout(limits.exportStallMs, () => response.destroy());
  response.writeHead(200, { "Content-Type": mediaType, "Content-Disposition": contentDisposition(name) });
}
