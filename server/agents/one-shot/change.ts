import { lstat } from "node:fs/promises";
import * as z from "zod";
import { readFileAt } from "../../../git-engine/blobs.ts";
import { messageOf } from "../../errors.ts";
import { limits } from "../../limits.ts";
import { parseSent, storable } from "../tools/define-tool.ts";
import { FileRefusal, locate, nullIfMissing } from "../tools/file-access.ts";
import type { Copy, Neighbour } from "./host.ts";
import { filesOf } from "./offers.ts";

const MAX_NAME_BYTES = 255;
const MAX_REPORTED_PROBLEMS = 5;

const path = z
  .string()
  .max(limits.maxPathChars)
  .refine((text) => isPlainPath(text.replace(/^\.\//, "")), "must be a plain path from the project's root")
  .overwrite((text) => text.replace(/^\.\//, ""));

const note = z.string().trim().min(1).max(limits.maxOneShotNoteChars);
const content = z
  .string()
  .refine(
    (value) => Buffer.byteLength(value) <= limits.maxOneShotFileBytes,
    `must be at most ${limits.maxOneShotFileBytes} bytes`,
  );

export const changeSchema = z.object({
  files: z.array(z.object({ path, content })).max(limits.maxOneShotFiles),
  explanation: note,
  general: note,
  stars: z.array(z.string()).max(limits.maxOneShotProjects).nullish(),
  copies: z
    .array(z.object({ project: z.string(), source_path: path, path }))
    .max(limits.maxOneShotFiles)
    .nullish(),
});

export type Change = Omit<z.infer<typeof changeSchema>, "copies"> & { copies: Copy[] };

export interface Ground {
  folder: string;
  /** The existing files that may be replaced. */
  shown: ReadonlySet<string>;
  neighbours: readonly Neighbour[];
}

/** A change of which every part can be made, or why not. It writes nothing. */
export async function validateChange(value: unknown, ground: Ground): Promise<Change | { problem: string }> {
  const parsed = parseSent(storable(changeSchema), value);
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, MAX_REPORTED_PROBLEMS);
    return { problem: issues.map((issue) => `${issue.path.join(".") || "reply"}: ${issue.message}.`).join(" ") };
  }

  const { files } = parsed.data;
  const wanted = parsed.data.copies ?? [];
  const copies: Copy[] = [];

  try {
    requireDistinct([...files, ...wanted].map((file) => file.path));
    for (const file of files) await requireWritable(ground.folder, file.path, ground.shown);

    for (const copy of wanted) {
      await requireWritable(ground.folder, copy.path, new Set());
      copies.push({ ...(await readSource(copy.project, copy.source_path, ground)), path: copy.path });
    }
  } catch (error) {
    if (error instanceof FileRefusal) return { problem: error.message };
    throw error;
  }

  return { ...parsed.data, copies };
}

function isPlainPath(candidate: string): boolean {
  const isName = (part: string) => !["", ".", ".."].includes(part) && Buffer.byteLength(part) <= MAX_NAME_BYTES;

  return !/[\p{Cc}\p{Cs}\\]/u.test(candidate) && candidate.split("/").every(isName);
}

/** In any case, since most disks on macOS ignore it. */
function requireDistinct(paths: string[]): void {
  const folded = paths.map((candidate) => `${candidate.normalize().toLowerCase()}/`);
  const clash = folded.findIndex((one, index) => folded.some((other, at) => at !== index && one.startsWith(other)));

  if (clash !== -1) throw new FileRefusal(`${paths[clash]} clashes with another path of the same reply.`);
}

async function requireWritable(folder: string, target: string, replaceable: ReadonlySet<string>): Promise<void> {
  const place = await locate(folder, target).catch((error) => {
    throw error instanceof FileRefusal ? error : new FileRefusal(`${target} cannot be written: ${messageOf(error)}.`);
  });
  if (place.relative !== target) throw new FileRefusal(`${target} is another name for ${place.relative}.`);

  // A file written blind would lose whatever it held.
  if (!replaceable.has(target) && (await lstat(place.absolute).catch(nullIfMissing))) {
    throw new FileRefusal(`${target} exists, and only a file that the model was shown can be rewritten.`);
  }
}

async function readSource(address: string, sourcePath: string, { neighbours }: Ground): Promise<Omit<Copy, "path">> {
  const source = neighbours.find((neighbour) => neighbour.address === address);
  if (!source) throw new FileRefusal(`${address} is not a project that this agent may copy from.`);

  const isFile = (await filesOf(source)).includes(sourcePath);
  const blob = isFile ? await readFileAt(source.root, source.commit, sourcePath, limits.maxCopiedFileBytes) : null;
  if (!blob) throw new FileRefusal(`${address} has no file ${sourcePath}.`);
  if (blob.truncated)
    throw new FileRefusal(`${sourcePath} has over ${limits.maxCopiedFileBytes} bytes, too many to copy.`);

  return { source, sourcePath, bytes: blob.bytes };
}
