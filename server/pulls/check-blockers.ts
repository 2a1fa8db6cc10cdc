import { namePaths } from "../../git-engine/naming.ts";
import { limits } from "../limits.ts";
import type { BaseResult, SyntaxReport } from "../tables/checks.ts";
import type { Delivery } from "../tables/pulls.ts";

const BASE_SENTENCES: Record<BaseResult, string> = {
  PASSED: " It passes on the base.",
  FAILED: " It fails on the base too.",
  UNKNOWN: " It could not be compared with the base.",
};

/** What to add after saying that a check failed. */
export function onBase(result: BaseResult | null): string {
  return result === null ? "" : BASE_SENTENCES[result];
}

/** The syntax check's part of the merge gate. A commit that was not parsed does not pass. */
export function syntaxBlockers({ inspection }: Delivery): { kind: "SYNTAX_ERROR"; message: string }[] {
  if (!inspection) return [{ kind: "SYNTAX_ERROR", message: "The syntax check has not run on this commit." }];

  const { errors, errorCount, unparsedPaths } = inspection.syntax;
  const more = errorCount > 1 ? ` (and ${errorCount - 1} more)` : "";

  const messages = errors
    .slice(0, 1)
    .map(({ path, line, message }) => `${path}:${line} has a new syntax error: ${message}${more}.`);

  if (unparsedPaths.length > 0) {
    messages.push(
      `${namePaths(unparsedPaths)} could not be parsed, being over ${limits.maxParsedBytes / 2 ** 20} MiB or nested too deeply. Split it, or leave it out of the syntax check, under Checks in the project's settings, and choose Use current settings.`,
    );
  }

  return messages.map((message) => ({ kind: "SYNTAX_ERROR", message }));
}

export function isClean({ parsedFiles, errorCount, unparsedPaths }: SyntaxReport): boolean {
  return parsedFiles > 0 && errorCount === 0 && unparsedPaths.length === 0;
}
