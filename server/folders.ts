import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { ExpectedError, messageOf } from "./errors.ts";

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

export function databaseIn(folder: string): string {
  return join(folder, "wardroom.db");
}

/** For a command that has nothing to do in a new workspace, where a mistyped path must not make one. */
export function existingFolders(path: string): Folders {
  if (existsSync(databaseIn(path))) return openFolders(path);

  throw new ExpectedError(`There is no workspace in ${path}. Check --data, or start one with \`wardroom serve\`.`);
}

export function openFolders(path: string): Folders {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    const cause = ["EEXIST", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")
      ? "a file is in the way"
      : messageOf(error);
    throw new ExpectedError(`${path} cannot be the data folder: ${cause}. Choose another with --data.`);
  }

  const root = realpathSync(path);
  for (const name of ["projects", "worktrees", "checkouts", "logs", "attachments", "skills"])
    mkdirSync(join(root, name), { recursive: true });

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
