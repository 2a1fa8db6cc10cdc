import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { simpleGit } from "simple-git";
import { gitEnvironment, type Place } from "./environment.ts";
import { explain, lockedBy, RepositoryError } from "./errors.ts";

interface Outcome {
  ok: boolean;
  stdout: string;
  stderr: string;
}

const maxReasonLength = 2000;

/**
 * Runs Git and reports how it went, for commands whose failure is an answer.
 * simple-git waits 50 ms after a command that prints nothing, so callers prefer forms that print.
 */
export async function tryGit(where: Place | string, args: string[], input?: string | Buffer): Promise<Outcome> {
  const place = requirePlace(where);
  const { variables, configKeys } = gitEnvironment(place);
  let ok = false;
  let stderr = "";

  try {
    const client = simpleGit({
      baseDir: place.path,
      allowConfig: configKeys,
      allowEnvironment: Object.keys(variables),
      // By default output is cut off 50 ms after the exit, which a busy machine can reach.
      completion: { onClose: true, onExit: false },
      input: () => input,
      // By default a failure that prints nothing passes for success.
      errors: (error, result) => {
        ok = result.exitCode === 0;
        stderr = Buffer.concat(result.stdErr).toString();

        return result.exitCode > 0 ? undefined : error;
      },
    });
    const stdout = await client.env(variables).raw(args);

    return { ok, stdout, stderr };
  } catch (error) {
    if (stderr.includes("ENOENT")) {
      throw new RepositoryError("GIT_FAILED", "Git was not found. Install Git 2.39 or later and put it on PATH.");
    }

    throw explain(error, "GIT_FAILED", `git ${args[0]} could not run in ${place.path}.`);
  }
}

/** Runs Git and returns what it printed. */
export async function git(where: Place | string, args: string[], input?: string | Buffer): Promise<string> {
  const outcome = await tryGit(where, args, input);

  if (!outcome.ok) {
    throw gitFailure(where, args, outcome.stderr);
  }

  return outcome.stdout;
}

/** Runs a command that prints one value, and returns it without its line end. */
export async function gitValue(where: Place | string, args: string[], input?: string | Buffer): Promise<string> {
  return (await git(where, args, input)).replace(/\n$/, "");
}

/**
 * Runs a command that may download, and so may hang. An abort ends it with all that it started, such as SSH or
 * git-lfs, which would otherwise keep its output open.
 */
export async function tryAbortable(
  place: Place,
  args: string[],
  signal?: AbortSignal,
): Promise<Omit<Outcome, "stdout">> {
  signal?.throwIfAborted();

  const env = gitEnvironment(requirePlace(place)).variables;
  const detached = signal !== undefined;
  const child = spawn("git", args, { cwd: place.path, env, detached, stdio: ["ignore", "ignore", "pipe"] });

  function endGroup(): void {
    try {
      if (child.pid) process.kill(-child.pid);
    } catch {
      // It has ended by itself.
    }
  }

  signal?.addEventListener("abort", endGroup);

  try {
    const [[exitCode], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
    signal?.throwIfAborted();

    return { ok: exitCode === 0, stderr };
  } finally {
    signal?.removeEventListener("abort", endGroup);
  }
}

/** Yields Git's output as it comes, which simple-git would keep whole. Leaving the loop stops Git. */
export async function* streamGit(where: Place | string, args: string[]): AsyncGenerator<Buffer> {
  const place = requirePlace(where);

  if (args.some((argument) => argument.includes("\0"))) {
    throw gitFailure(where, args, "a name contains a NUL character, which no file's name can. Correct the name.");
  }

  const env = gitEnvironment(place).variables;
  const child = spawn("git", args, { cwd: place.path, env, stdio: ["ignore", "pipe", "pipe"] });
  // It settles with the reason for a failure, or null.
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(
    ([[exitCode], stderr]) => (exitCode === 0 ? null : stderr),
    String,
  );

  try {
    yield* child.stdout;

    const reason = await ended;
    if (reason !== null) {
      throw gitFailure(where, args, reason);
    }
  } finally {
    child.kill();
    await ended;
  }
}

/** The first bytes of Git's output, and whether there were more. */
export async function readCapped(
  where: Place | string,
  args: string[],
  maxBytes: number,
): Promise<{ bytes: Buffer; truncated: boolean }> {
  const chunks: Buffer[] = [];
  let length = 0;

  for await (const chunk of streamGit(where, args)) {
    chunks.push(chunk);
    length += chunk.length;

    if (length > maxBytes) {
      break;
    }
  }

  return { bytes: Buffer.concat(chunks, Math.min(length, maxBytes)), truncated: length > maxBytes };
}

/** The records of output made with `-z`. */
export function splitRecords(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/** Input for a command run with `-z`. */
export function joinRecords(records: string[]): string {
  return records.map((record) => `${record}\0`).join("");
}

/** The error for a command that failed, in Git's own words. */
export function gitFailure(where: Place | string, args: string[], stderr: string): RepositoryError {
  const path = typeof where === "string" ? where : where.path;

  if (typeof where === "string" && stderr.startsWith("fatal: not a git repository")) {
    return new RepositoryError(
      "NOT_A_REPOSITORY",
      `${path} is not a Git repository. Choose the folder that holds the repository.`,
    );
  }

  // An id that was found once is not looked up again, so its loss shows here.
  const lost =
    /^fatal: (?:not a tree object|bad object|not a valid (?:commit|object) name|(?:invalid reference:|git cat-file) [0-9a-f]{40})/i;
  if (lost.test(stderr)) {
    return new RepositoryError(
      "OBJECT_MISSING",
      `${path} no longer has an object that git ${args[0]} needs. If its history was rewritten or pruned, fetch it from another copy. Git said: ${stderr.trim().slice(0, maxReasonLength)}`,
    );
  }

  const [, lock] = /Unable to create '(.+\.lock)': File exists/.exec(stderr) ?? [];
  if (lock) {
    return lockedBy(lock, path);
  }

  const reason = stderr.trim().slice(0, maxReasonLength) || "it gave no reason. Try again.";

  // Git often leaves the system's reason out, and a write to a file that it could open seldom has another.
  if (/No space left|quota exceeded|Out of diskspace|(unable to|couldn't) write (file |new.index|')/i.test(stderr)) {
    return new RepositoryError(
      "DISK_FULL",
      `Git could not write in ${path}, whose disk seems to be full. Make room, then try again. Git said: ${reason.split("\n")[0]}`,
    );
  }

  return new RepositoryError("GIT_FAILED", `git ${args[0]} failed in ${path}: ${reason}`);
}

function requirePlace(where: Place | string): Place {
  const place = typeof where === "string" ? { path: where } : where;

  if (!existsSync(place.path)) {
    throw new RepositoryError(
      "PATH_MISSING",
      `${place.path} does not exist. If the repository was moved, give its new location.`,
    );
  }

  return place;
}
