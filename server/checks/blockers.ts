import type { BaseResult } from "../tables/checks.ts";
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

  const { errors, errorCount } = inspection.syntax;
  const more = errorCount > 1 ? ` (and ${errorCount - 1} more)` : "";

  return errors.slice(0, 1).map(({ path, line, message }) => ({
    kind: "SYNTAX_ERROR",
    message: `${path}:${line} has a new syntax error: ${message}${more}.`,
  }));
}
