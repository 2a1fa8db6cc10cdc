import { lstat } from "node:fs/promises";
import * as z from "zod";
import { readBlob } from "../../git-engine/blobs.ts";
import { type Entry, entriesOf, findEntry } from "../../git-engine/browse.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { short } from "../../git-engine/naming.ts";
import { branchTip, verifyRepository } from "../../git-engine/repository.ts";
import type { Neighbour } from "../agents/one-shot/host.ts";
import { defineFileTool, pathArgument } from "../agents/tools/define-file-tool.ts";
import { defineTool } from "../agents/tools/define-tool.ts";
import { createFile, FileRefusal, isBinary, linesOf, locate, nullIfMissing } from "../agents/tools/file-access.ts";
import { outputPage } from "../agents/tools/output-page.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import { permits } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import { type Project, Projects } from "../tables/projects.ts";
import type { Task } from "../tables/tasks.ts";
import { mayCopy, recordCopy } from "./copies.ts";
import { otherProjects } from "./neighbours.ts";
import { starProject } from "./stars.ts";

const MAX_SUGGESTIONS = 10;

const address = z.string().trim().describe("The project's address");

/** A developer's way to the other projects that it may read, and to star those or its own. */
export function catalogTools(context: StepContext, task: Task, folder: string): Tool[] {
  const { developer } = task.configuration;
  const readable = () => otherProjects(context.store, task, developer);

  const mayRead = readable().length > 0 && permits(developer.tools, "read_file");
  const mayWrite = permits(developer.tools, "write_file");

  return [
    ...(mayRead ? [readTool(readable)] : []),
    ...(mayRead && mayWrite && mayCopy(task) ? [copyTool(context, task, folder, readable)] : []),
    ...(permits(developer.capabilities, "STAR") ? [starTool(context, task, readable)] : []),
  ];
}

function readTool(readable: () => Project[]): Tool {
  return defineFileTool({
    name: "read_project",
    description: "Read a file or list a folder of another project. Without `project`, list those that you may read.",
    input: z.object({
      project: address.optional(),
      path: pathArgument.optional(),
      offset: z.int().min(1).optional().describe("The first line"),
    }),
    subject: ({ project, path }) => [project, path].filter(Boolean).join(": "),

    async run({ project, path = "", offset }) {
      const lines = project
        ? await linesAt(await openSource(readable(), project, path))
        : readable().map((other) => `${other.address}: ${other.name}. ${other.description}`.trim());

      const page = outputPage(offset);
      lines.every(page.add);

      return { output: page.text("It is empty.") };
    },
  });
}

function copyTool(context: StepContext, task: Task, folder: string, readable: () => Project[]): Tool {
  return defineFileTool({
    name: "copy_file",
    description: "Copy a file of another project here unchanged. The pull request shows where it came from.",
    input: z.object({ project: address, source_path: pathArgument, path: pathArgument.describe("A new file here") }),
    subject: ({ project, source_path, path }) => `${project}: ${source_path} → ${path}`,

    async run({ project, source_path, path }) {
      const { source, entry } = await openSource(readable(), project, source_path);
      const bytes = await bytesOf(source, entry);

      const place = await locate(folder, path);
      if (await lstat(place.absolute).catch(nullIfMissing))
        throw new FileRefusal(`${path} exists. Copy to a new path, or remove it first.`);

      // The record comes first, so that no crash leaves a copy that passes for the agent's own work.
      context.commit((tx) => recordCopy(tx, task, { source, sourcePath: entry.path, path: place.relative, bytes }));
      await createFile(place.absolute, bytes, entry.executable ? 0o777 : 0o666);

      return { output: `Copied ${entry.path} of ${source.address} at ${short(source.commit)} to ${path}.` };
    },
  });
}

function starTool(context: StepContext, task: Task, readable: () => Project[]): Tool {
  return defineTool({
    name: "star_project",
    description: "Star a project that you found valuable.",
    input: z.object({ project: z.string().trim().optional().describe("Its address, if not this one") }),
    subject: ({ project }) => project ?? "this project",

    run(input) {
      const own = Projects.get(context.store, task.projectId);
      const project = input.project || own.address;
      const open = [own, ...readable()];
      const chosen = open.find((candidate) => candidate.address === project);
      if (!chosen) return { output: unknownProject(open, project), failed: true };

      context.commit((tx) => starProject(tx, chosen.id, task.configuration.developer));

      return { output: `${chosen.name} has your star.` };
    },
  });
}

function unknownProject(open: Project[], wanted: string): string {
  const choices = open.slice(-MAX_SUGGESTIONS).map((project) => project.address);

  return `No project that is open to you has the address ${wanted}. Try one of: ${choices.join(", ")}.`;
}

/** Only what is committed on the default branch can be read, so the user's unsaved work and ignored secrets cannot. */
async function openSource(open: Project[], wanted: string, path: string): Promise<{ source: Neighbour; entry: Entry }> {
  const project = open.find((candidate) => candidate.address === wanted);
  if (!project) throw new FileRefusal(unknownProject(open, wanted));

  const { id, address, path: root, defaultBranch } = project;

  try {
    await verifyRepository(project);
    const commit = await branchTip(root, defaultBranch);
    const entry = await findEntry(root, commit, path);
    if (!entry) throw new FileRefusal(`${address} has no ${path}. List its folder to see what is there.`);

    return { source: { id, address, root, commit }, entry };
  } catch (error) {
    throw error instanceof RepositoryError ? new FileRefusal(`${address} cannot be read. ${error.message}`) : error;
  }
}

async function linesAt({ source, entry }: { source: Neighbour; entry: Entry }): Promise<string[]> {
  if (entry.kind === "FOLDER")
    return (await entriesOf(source.root, entry)).map(({ path, kind }) => (kind === "FOLDER" ? `${path}/` : path));

  const bytes = await bytesOf(source, entry);

  return isBinary(bytes) ? [`${entry.path} is a binary file of ${bytes.length} bytes.`] : linesOf(bytes);
}

async function bytesOf({ root }: Neighbour, entry: Entry): Promise<Buffer> {
  if (entry.kind !== "FILE")
    throw new FileRefusal(`${entry.path || "/"} is a ${entry.kind.toLowerCase()}, not a file.`);

  const { bytes, size, truncated } = await readBlob(root, entry.object, limits.maxCopiedFileBytes);
  if (truncated)
    throw new FileRefusal(`${entry.path} has ${size} bytes, and the limit is ${limits.maxCopiedFileBytes}.`);

  return bytes;
}
