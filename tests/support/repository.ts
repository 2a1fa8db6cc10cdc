import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Buffer>;

export interface Repository {
  path: string;
  /** Runs Git there and returns its trimmed output. */
  git(...args: string[]): string;
  write(files: Files): void;
  read(path: string): string;
  /** Writes the files, commits every change and returns the commit. */
  commit(files: Files, message?: string): string;
  head(branch?: string): string;
}

// The settings of whoever runs the tests must not shape the samples.
const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  // Each commit would start a process that may outlive it.
  GIT_CONFIG_PARAMETERS: "'maintenance.auto=false'",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** One shell does it all, because a worker is large and each fork of it costs more than Git does. */
const COMMIT = 'git add --all && git commit --quiet --allow-empty --message "$1" && git rev-parse HEAD';

const scratchFolders: string[] = [];

/**
 * An empty folder, by its real path, that is removed when the current test finishes. Hooks run last to first, so
 * all go with the test's first folder: by then every server has stopped, and its Git writes to none of them.
 */
export function scratchFolder(parent = tmpdir()): string {
  if (scratchFolders.length === 0) onTestFinished(removeScratchFolders);

  const folder = realpathSync(mkdtempSync(join(parent, "wardroom-test-")));
  scratchFolders.push(folder);

  return folder;
}

function removeScratchFolders(): void {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A scratch folder that the user can name to an agent. The usual ones may lie in /dev, which agents never read. */
export const nameableFolder = (): string => scratchFolder("/tmp");

/** Works in an existing repository or worktree. */
export function openRepository(path: string): Repository {
  const run = (program: string, args: string[]) =>
    execFileSync(program, args, { cwd: path, env: environment, encoding: "utf8", stdio: "pipe" }).trim();
  const git = (...args: string[]) => run("git", args);

  const write = (files: Files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
    }
  };

  const commit = (files: Files, message = "Change files") => {
    write(files);

    return run("sh", ["-c", COMMIT, "sh", message]);
  };

  return {
    path,
    git,
    write,
    commit,
    read: (name) => readFileSync(join(path, name), "utf8"),
    head: (branch = "main") => git("rev-parse", branch),
  };
}

/** A real repository on the branch main, with the files committed unless `commit` is false. */
export function createRepository(
  files: Files = { "README.md": "# Sample\n" },
  options: { name?: string; commit?: boolean } = {},
): Repository {
  const path = join(scratchFolder(), options.name ?? "sample");
  mkdirSync(path, { recursive: true });

  const repository = openRepository(path);
  repository.git("init", "--quiet", "--template=", "--initial-branch=main");
  repository.write(files);

  if (options.commit !== false) {
    repository.commit({}, "Start");
  }

  return repository;
}
