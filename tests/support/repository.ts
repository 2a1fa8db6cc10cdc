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
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** An empty folder, by its real path, that is removed when the current test finishes. */
export function scratchFolder(parent = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(join(parent, "wardroom-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

  return folder;
}

/** A scratch folder that the user can name to an agent. The usual ones may lie in /dev, which agents never read. */
export const nameableFolder = (): string => scratchFolder("/tmp");

/** Works in an existing repository or worktree. */
export function openRepository(path: string): Repository {
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: path, env: environment, encoding: "utf8", stdio: "pipe" }).trim();

  const write = (files: Files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
    }
  };

  const commit = (files: Files, message = "Change files") => {
    write(files);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);

    return git("rev-parse", "HEAD");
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
