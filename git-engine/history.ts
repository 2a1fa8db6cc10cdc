import { StringDecoder } from "node:string_decoder";
import { git, gitFailure, gitValue, splitRecords, streamGit, tryGit } from "./run.ts";
import { resolveObject } from "./trees.ts";

// Every commit here is given by its full id.

export interface CommitSummary {
  commit: string;
  subject: string;
  author: string;
  /** In Unix milliseconds. */
  authoredAt: number;
}

/** Neighbouring lines that one commit last changed. */
export interface BlameSpan extends CommitSummary {
  from: number;
  to: number;
}

/** The commits in the history of `tip` and in that of none of `known`. */
export interface CommitRange {
  tip: string;
  known: string[];
}

/** Those of the commits that Git still has. */
export async function presentCommits(root: string, commits: readonly string[]): Promise<Set<string>> {
  const answers = await git(root, ["cat-file", "--batch-check=%(objectname)"], `${commits.join("\n")}\n`);

  return new Set(answers.split("\n").filter((line) => /^[0-9a-f]+$/.test(line)));
}

export async function countCommits(root: string, { tip, known }: CommitRange): Promise<number> {
  return Number(await gitValue(root, ["rev-list", "--count", tip, "--not", ...known, "--"]));
}

/** The newest commits of a range, newest first. */
export async function listCommits(root: string, { tip, known }: CommitRange, max: number): Promise<CommitSummary[]> {
  const format = ["-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H%n%at%n%an%n%s"];
  const output = await git(root, ["log", ...format, `--max-count=${max}`, tip, "--not", ...known, "--"]);

  return splitRecords(output).map((record) => {
    const [commit = "", seconds, author = "", subject = ""] = record.split("\n");

    return { commit, subject, author, authoredAt: Number(seconds) * 1000 };
  });
}

/** Which commit last changed each of a file's first lines. Git finds the newest first, and may be left at any time. */
export async function* blame(root: string, commit: string, path: string, lineCount: number): AsyncGenerator<BlameSpan> {
  // The user's list of commits to skip may name a file that is missing, and would hide who really changed a line.
  const options = ["--incremental", "--no-textconv", "--no-ignore-revs-file", "--encoding=UTF-8", `-L1,${lineCount}`];
  const output = streamGit(root, ["blame", ...options, commit, "--", path]);
  const described = new Map<string, Map<string, string>>();
  let open: { commit: string; from: number; to: number } | null = null;

  for await (const line of linesOf(output)) {
    const [key = "", ...words] = line.split(" ");
    open ??= { commit: key, from: Number(words[1]), to: Number(words[1]) + Number(words[2]) - 1 };

    // Git describes a commit the first time that it names it.
    const facts = described.get(open.commit) ?? new Map<string, string>();
    described.set(open.commit, facts.set(key, words.join(" ")));
    if (key !== "filename") continue;

    const authoredAt = Number(facts.get("author-time")) * 1000;
    yield { ...open, subject: facts.get("summary") ?? "", author: facts.get("author") ?? "", authoredAt };
    open = null;
  }
}

/** Unlike readline, this ends no line at a carriage return, which a commit's subject may hold. */
async function* linesOf(output: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let unfinished = "";

  for await (const chunk of output) {
    const lines = decoder.write(chunk).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";

    yield* lines;
  }
}

/** Whether one commit is in the history of another. A commit is in its own. */
export async function isAncestor(root: string, ancestor: string, descendant: string): Promise<boolean> {
  const [older, newer] = await Promise.all([
    resolveObject(root, ancestor, "commit"),
    resolveObject(root, descendant, "commit"),
  ]);

  const args = ["merge-base", older, newer];
  const { ok, stdout, stderr } = await tryGit(root, args);

  // Unrelated histories fail without a word.
  if (!ok && stderr) {
    throw gitFailure(root, args, stderr);
  }

  return stdout.trim() === older;
}
