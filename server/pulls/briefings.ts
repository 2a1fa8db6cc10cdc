import { namePaths, short } from "../../git-engine/naming.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import type { Folders } from "../folders.ts";
import { limits } from "../limits.ts";
import { readLog } from "../runs/run-log.ts";
import type { Inspection } from "../tables/checks.ts";
import type { Comment } from "../tables/comments.ts";
import type { Check, Finding, Review } from "../tables/pulls.ts";
import { onBase } from "./check-blockers.ts";
import type { PullFacts } from "./facts.ts";

/** A check's result as an agent reads it, with the end of its log unless it passed. */
export function describeCheck(folders: Folders, { command, origin, status, note, runId, baseResult }: Check): string {
  const log =
    status === "PASSED" || runId === null ? null : readLog(folders.runLog(runId), null, limits.maxCheckExcerptBytes);
  const result = `${origin === "SETUP" ? "Set-up" : "Check"} \`${command}\`: ${status.toLowerCase()}${note ? ` (it ${note})` : ""}.${onBase(baseResult)}`;

  return paragraphs(result, log?.text && quoted("end_of_log", log.text));
}

/** What the developer is told when its delivery comes back. */
export function handOff(folders: Folders, { delivery, checks, review }: PullFacts, comments: Comment[]): string {
  const reviewed = review?.commit === delivery.commit && review.verdict !== null ? review : null;
  // A comment stays due until a newer delivery answers it, so a turn that failed loses none.
  const due = comments.filter(({ sentWithDeliveryId }) => sentWithDeliveryId === delivery.id);
  const answered = comments.filter((comment) => !due.includes(comment));

  return paragraphs(
    `Your delivery ${delivery.commit} needs changes. The worktree holds that work. It was summed up so:`,
    quoted("summary", delivery.summary),
    answered.length > 0 && "The user said this of earlier deliveries, and it still holds:",
    describeComments("earlier_user_comments", answered),
    describeComments("user_comments", due),
    describeInspection(delivery.inspection),
    ...checks.filter(({ status }) => status !== "PASSED").map((check) => describeCheck(folders, check)),
    reviewed && quoted("review", describeReview(reviewed)),
    "Deal with each point. If a finding is mistaken, say why in your reply. Your reply must again describe the whole change.",
  );
}

export function describeReview({ summary, findings, limitations }: Review): string {
  return paragraphs(summary, ...findings.map(describeFinding), ...limitations.map((text) => `Limitation: ${text}`));
}

/** Null when there is nothing to say. */
export function describeComments(tag: string, comments: Comment[]): string | null {
  const text = paragraphs(...comments.map(describeComment));

  return text === "" ? null : quoted(tag, text);
}

function describeComment({ commit, path, side, line, excerpt, body }: Comment): string {
  if (path === null) return body;

  const place = `${path}:${line} (${side?.toLowerCase()} the change in ${short(commit)})`;
  return `${place}${excerpt ? `, which reads: ${excerpt.trim()}` : ""}\n${body}`;
}

function describeFinding({ path, side, line, problem, evidence, consequence, fix }: Finding): string {
  return [
    `${path}:${line} (${side.toLowerCase()} the change): ${problem}`,
    `Evidence: ${evidence}`,
    `Consequence: ${consequence}`,
    `Fix: ${fix}`,
  ].join("\n");
}

/** An inspection as an agent reads it. Empty when there is nothing to tell. */
export function describeInspection(inspection: Inspection | null): string {
  if (!inspection) return "";

  const { parsedFiles, unparsedPaths, errorCount, errors } = inspection.syntax;
  const warnings = inspection.flags.map(({ message }) => message);

  return paragraphs(
    parsedFiles > 0 &&
      `Syntax: the changed JavaScript and TypeScript was parsed and not run. Files: ${parsedFiles}. New errors: ${errorCount}.`,
    errorCount > 0 &&
      quoted("syntax_errors", errors.map(({ path, line, message }) => `${path}:${line}: ${message}`).join("\n")),
    unparsedPaths.length > 0 && quoted("too_large_to_parse", namePaths(unparsedPaths)),
    warnings.length > 0 &&
      "This change may have weakened the checks, so a pass proves less. The goal must call for it.",
    warnings.length > 0 && quoted("flags", warnings.join("\n")),
  );
}
