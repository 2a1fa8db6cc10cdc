import { setImmediate as nextTurn } from "node:timers/promises";
import ignore from "ignore";
import { readFileAt } from "../../git-engine/blobs.ts";
import type { ChangedFile } from "../../git-engine/diff.ts";
import { readFiles } from "../../git-engine/file-batches.ts";
import { limits } from "../limits.ts";
import type { SyntaxReport } from "../tables/checks.ts";
import type { ParseProblem } from "./parse.ts";

/** The difference between two commits of a repository. */
export interface Change {
  root: string;
  baseCommit: string;
  commit: string;
  files: ChangedFile[];
  signal: AbortSignal;
}

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx)$/;
const decoder = new TextDecoder();

/** Parses the changed JavaScript and TypeScript, and reports the errors that the base did not have. */
export async function checkSyntax(change: Change, exclusions: readonly string[]): Promise<SyntaxReport> {
  const excluded = ignore({ ignorecase: false, allowRelativePaths: true }).add(exclusions);
  const sources = change.files.filter(({ path, status }) => status !== "DELETED" && SOURCE_FILE.test(path));
  const wanted = new Map(sources.filter(({ path }) => !excluded.ignores(path)).map((file) => [file.path, file]));

  const excludedFiles = sources.length - wanted.size;
  const report: SyntaxReport = { parsedFiles: 0, excludedFiles, unparsedPaths: [], errorCount: 0, errors: [] };

  for await (const { path, bytes } of readFiles(
    change.root,
    change.commit,
    [...wanted.keys()],
    limits.maxParsedBytes,
  )) {
    // Parsing a small file holds the event loop, so other work gets a turn between files.
    await nextTurn(undefined, { signal: change.signal });

    const problems = bytes && (await introducedProblems(change, wanted.get(path) as ChangedFile, bytes));
    if (!problems) {
      report.unparsedPaths.push(path);
      continue;
    }

    const listed = problems.slice(0, limits.maxListedSyntaxErrors - report.errors.length);
    report.parsedFiles += 1;
    report.errorCount += problems.length;
    report.errors.push(...listed.map(({ line, message }) => ({ path, line, message })));
  }

  return report;
}

async function introducedProblems(change: Change, file: ChangedFile, bytes: Buffer): Promise<ParseProblem[] | null> {
  // The parser is large, and many workspaces never need it.
  const [{ parseFile }, { newProblems }] = await Promise.all([import("./parse-file.ts"), import("./parse.ts")]);
  const problems = await parseFile(file.path, decoder.decode(bytes), change.signal);
  const pathBefore = file.previousPath ?? file.path;
  if (!problems?.length || !SOURCE_FILE.test(pathBefore)) return problems;

  const before = await readFileAt(change.root, change.baseCommit, pathBefore, limits.maxParsedBytes);
  if (!before || before.truncated) return problems;

  const textBefore = decoder.decode(before.bytes);
  return newProblems(problems, (await parseFile(pathBefore, textBefore, change.signal)) ?? [], textBefore);
}
