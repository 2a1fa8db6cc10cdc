import { type ParseError, type ParserOptions, type ParserPlugin, parse } from "@babel/parser";

export interface ParseProblem {
  line: number;
  message: string;
  /** The start of the line's text, by which the same problem is known in another version of the file. */
  source: string;
  /** The parser read no further. */
  fatal: boolean;
}

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** A minified file is one line, which each of its problems would otherwise carry whole. */
const MAX_SOURCE_CHARS = 1000;

/** What is wrong with a file under the most lenient reading that its name allows. Null if it is nested too deeply. */
export function parseProblems(path: string, text: string): ParseProblem[] | null {
  let best: ParseProblem[] | null = null;

  for (const options of readingsOf(path, text)) {
    const problems = problemsUnder(options, text);
    if (problems === null || problems.length === 0) return problems;
    if (best === null || isCloser(problems, best)) best = problems;
  }

  return best;
}

/** The problems of a changed file that its earlier version did not have. */
export function newProblems(now: ParseProblem[], before: ParseProblem[], textBefore: string): ParseProblem[] {
  const known = new Map<string, number>();
  const keyOf = ({ message, source }: ParseProblem) => `${message}\n${source}`;
  for (const problem of before) known.set(keyOf(problem), (known.get(keyOf(problem)) ?? 0) + 1);

  // Past a fatal problem the earlier version was never read, so a line that stood there was not broken by this change.
  const stop = before.find(({ fatal }) => fatal);
  const unread = new Set(stop ? linesOf(textBefore).slice(stop.line) : []);

  return now.filter((problem) => {
    const count = known.get(keyOf(problem)) ?? 0;
    known.set(keyOf(problem), count - 1);

    return count <= 0 && !(problem.source !== "" && unread.has(problem.source));
  });
}

function readingsOf(path: string, text: string): ParserOptions[] {
  const isTypeScript = /\.[cm]?tsx?$/.test(path);
  const language: ParserPlugin[] = isTypeScript
    ? [["typescript", { dts: /\.d\.([^/]+\.)?[cm]?ts$/.test(path) }]]
    : /(\/\/|\*)\s*@flow\b/.test(text)
      ? ["flow"]
      : [];
  const jsx: ParserPlugin[] = /\.[cm]?ts$/.test(path) ? [] : ["jsx"];
  const shared: ParserPlugin[] = [...language, ...jsx, "decoratorAutoAccessors", "deprecatedImportAssert"];

  return sourceTypesOf(path).flatMap((sourceType) =>
    (["decorators", "decorators-legacy"] as const).map((decorators) => ({
      sourceType,
      plugins: [...shared, decorators],
      errorRecovery: true,
      attachComment: false,
      // TypeScript may export what is declared in another file.
      allowUndeclaredExports: isTypeScript,
    })),
  );
}

function sourceTypesOf(path: string): ParserOptions["sourceType"][] {
  if (/\.m[jt]s$/.test(path)) return ["module"];

  return path.endsWith(".cjs") ? ["commonjs"] : ["module", "commonjs"];
}

function problemsUnder(options: ParserOptions, text: string): ParseProblem[] | null {
  try {
    return describe(parse(text, options).errors ?? [], text, false);
  } catch (error) {
    if (error instanceof RangeError) return null;
    if (error instanceof SyntaxError && "loc" in error) return describe([error as ParseError], text, true);

    throw error;
  }
}

function describe(errors: ParseError[], text: string, fatal: boolean): ParseProblem[] {
  const lines = errors.length > 0 ? linesOf(text) : [];

  return errors.map(({ loc: { line }, message }) => ({
    line,
    message: message.replace(/\.? \(\d+:\d+\)$/, ""),
    source: lines[line - 1] ?? "",
    fatal,
  }));
}

/** The reading that gets further before its first problem is the one that the author meant. */
function isCloser(problems: ParseProblem[], than: ParseProblem[]): boolean {
  const ahead = (problems[0]?.line ?? 0) - (than[0]?.line ?? 0);

  return ahead === 0 ? problems.length < than.length : ahead > 0;
}

function linesOf(text: string): string[] {
  return text.split(LINE_END).map((line) => line.trim().slice(0, MAX_SOURCE_CHARS));
}
