import { accessSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { ExpectedError, messageOf, StorageError } from "./errors.ts";

/** Where everything lies in a workspace's data folder. */
export interface Folders {
  root: string;
  database: string;
  token: string;
  /** The narrow token of `wardroom mcp`. */
  mcpToken: string;
  keys: string;
  /** How to reach the running server. */
  address: string;
  serverLog: string;
  /** The repositories that Wardroom created or forked, by address. */
  projects: string;
  /** Tasks' worktrees. They hold work, and only an explicit cleanup removes one. */
  worktrees: string;
  /** The server's own checkouts for checks and reviews. They hold nobody's work. */
  checkouts: string;
  attachments: string;
  /** The user's skills for every project. */
  skills: string;
  runLog(runId: number): string;
  /** What an agent's long or background command printed. */
  commandOutput(taskId: number, id: string): string;
}

const PARTS = ["projects", "worktrees", "checkouts", "logs", "attachments", "skills"];

const OBSTACLES: Record<string, string> = {
  EEXIST: "a file is in the way",
  ENOTDIR: "a file is in the way",
  EACCES: "your account may not write there",
  EPERM: "your account may not write there",
  EROFS: "its disk is read-only",
  ENOSPC: "its disk is full",
};

export function databaseIn(folder: string): string {
  return join(folder, "wardroom.db");
}

/** For a command that has nothing to do in a new workspace, where a mistyped path must not make one. */
export function existingFolders(path: string): Folders {
  if (hasDatabase(path)) return openFolders(path);

  throw new ExpectedError(`There is no workspace in ${path}. Check --data, or start one with \`wardroom serve\`.`);
}

export function openFolders(path: string): Folders {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    for (const name of PARTS) mkdirSync(join(path, name), { recursive: true });
  } catch (error) {
    throw unusable(path, error);
  }

  const root = realpathSync(path);

  return {
    root,
    database: databaseIn(root),
    token: join(root, "token"),
    mcpToken: join(root, "mcp-token"),
    keys: join(root, "keys.json"),
    address: join(root, "server.json"),
    serverLog: join(root, "logs", "server.log"),
    projects: join(root, "projects"),
    worktrees: join(root, "worktrees"),
    checkouts: join(root, "checkouts"),
    attachments: join(root, "attachments"),
    skills: join(root, "skills"),
    commandOutput: (taskId, id) => join(root, "logs", `task-${taskId}-command-${id}.log`),
    runLog: (runId) => join(root, "logs", `run-${runId}.log`),
  };
}

/** SQLite takes a missing or empty file for a new database, whose tasks would get the numbers of those that lie here. */
export function requireDatabaseIfUsed({ database, projects, worktrees, attachments }: Folders): void {
  if (statSync(database, { throwIfNoEntry: false })?.size) return;

  const used = [projects, worktrees, attachments].find((folder) => readdirSync(folder).length > 0);
  if (!used) return;

  throw new StorageError(
    `${database} is missing or empty, though ${used} holds files. ` +
      "Put it back, open a backup with `wardroom restore`, or choose another folder with --data.",
  );
}

function unusable(path: string, error: unknown): ExpectedError {
  const cause = OBSTACLES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);

  return new ExpectedError(
    `${path} cannot be the data folder: ${cause}. Put that right, or choose another with --data.`,
  );
}

function hasDatabase(path: string): boolean {
  try {
    accessSync(databaseIn(path));
    return true;
  } catch (error) {
    // A workspace that is closed to this account is not a missing one.
    if ((error as NodeJS.ErrnoException).code === "EACCES") throw unusable(path, error);
    return false;
  }
}
