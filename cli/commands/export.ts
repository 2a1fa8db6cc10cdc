import { createWriteStream, existsSync } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../../server/errors.ts";
import { type Api, present } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { Failure, Refusal } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import { stopSignal } from "../signals.ts";
import { printResult, say } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { namesProject, type ProjectOptions, requireProject } from "../views/projects.ts";

interface ExportOptions extends OutputOptions, ProjectOptions {
  out: string;
}

const BUNDLE = graphql(`
  query Bundle($id: ID!) { project(id: $id) { bundle { downloadUrl problem lostVersions } } }
`);

const PROJECT_RECORD = graphql(`
  query ProjectRecord($id: ID!) { project(id: $id) { recordUrl } }
`);

const WORKSPACE_RECORD = graphql(`
  query WorkspaceRecord { workspace { recordUrl } }
`);

export function exportGit(options: ExportOptions): Promise<void> {
  return visit(options.data, "read", async (api) => {
    if (options.out === "-" && process.stdout.isTTY)
      throw new Failure("usage", "A bundle is binary. Give --out a file, or redirect it.");

    const { id } = await requireProject(api, options);
    const { bundle } = present((await api.query(BUNDLE, { id })).project);
    if (!bundle.downloadUrl) throw new Refusal(bundle.problem ?? "");

    for (const number of bundle.lostVersions) say(`v${number} is left out: Git no longer has its commit.`);
    await save(api, bundle.downloadUrl, options);
  });
}

export function exportJson(options: ExportOptions): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const project = namesProject(options) ? await requireProject(api, options) : null;
    const { recordUrl } = project
      ? present((await api.query(PROJECT_RECORD, { id: project.id })).project)
      : (await api.query(WORKSPACE_RECORD)).workspace;

    await save(api, recordUrl, options);
  });
}

async function save(api: Api, url: string, { out, json }: ExportOptions): Promise<void> {
  const signal = stopSignal();
  const file = resolve(out);
  if (!existsSync(dirname(file)))
    throw new Failure("usage", `${dirname(file)} does not exist. Make it, or choose another --out.`);

  try {
    const body = await api.download(url, signal);
    if (out === "-") return await pipeline(body, process.stdout, { end: false });

    const bytes = await writeWhole(file, body);
    printResult({ file, bytes }, json, `Wrote ${file} (${bytes.toLocaleString("en")} bytes)`);
  } catch (error) {
    // A reader such as `head` has had all that it wants.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;

    signal.throwIfAborted();
    throw error instanceof Failure ? error : new Failure("failed", `The export to ${out} failed: ${messageOf(error)}`);
  }
}

/** An export that is cut short leaves what was there before. */
async function writeWhole(file: string, body: Readable): Promise<number> {
  const existing = await stat(file).catch(() => null);
  // Renaming over a device or a pipe would replace it.
  const draft = existing && !existing.isFile() ? file : `${file}.${process.pid}.tmp`;
  const output = createWriteStream(draft, { flush: draft !== file });

  try {
    await pipeline(body, output);
    if (draft !== file) await rename(draft, file);

    return output.bytesWritten;
  } finally {
    if (draft !== file) await rm(draft, { force: true });
  }
}
