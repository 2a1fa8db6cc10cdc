import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { contains } from "../../git-engine/disk.ts";
import { ExpectedError } from "../errors.ts";
import { writePrivateFile } from "../private-file.ts";

const innerPath = z.string().refine((path) => contains("/folder", join("/folder", path)));

const savedWorktree = z.object({
  /** From the data folder. The files that differ from its base lie at the same path in the backup. */
  path: innerPath,
  repository: z.string(),
  baseCommit: z.string(),
  /** What differs from its base, deleted files included. */
  changed: z.array(innerPath),
});

const manifest = z.object({
  format: z.literal("wardroom-backup"),
  createdAt: z.string(),
  /** Where the workspace was, which paths in its database start with. */
  dataFolder: z.string(),
  worktrees: z.array(savedWorktree),
});

export type SavedWorktree = z.infer<typeof savedWorktree>;
export type Manifest = z.infer<typeof manifest>;

/** Not the name that a workspace uses, so that a backup given as --data is not opened in place. */
export const SAVED_DATABASE = "backup.db";

/** The folders that are copied whole. Keys and tokens stay behind, and checkouts hold nobody's work. */
export const COPIED_FOLDERS = ["attachments", "logs", "skills", "projects"] as const;

const NAME = "backup.json";

/** It is written last, so a folder that has one is a whole backup. */
export function writeManifest(folder: string, content: Manifest): void {
  writePrivateFile(join(folder, NAME), `${JSON.stringify(content, null, 2)}\n`);
}

export function readManifest(folder: string): Manifest {
  const missing = [NAME, SAVED_DATABASE].find((name) => !existsSync(join(folder, name)));
  if (missing)
    throw new ExpectedError(
      `${folder} is not a whole backup: it has no ${missing}. Give a folder that \`wardroom backup\` made.`,
    );

  try {
    return manifest.parse(JSON.parse(new TextDecoder().decode(readFileSync(join(folder, NAME)))));
  } catch {
    throw new ExpectedError(
      `${join(folder, NAME)} is damaged, or from a newer Wardroom. Use another backup, or update Wardroom.`,
    );
  }
}
