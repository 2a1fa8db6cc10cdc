import { paragraphs, quoted } from "../agents/quoting.ts";
import { onBase } from "../checks/blockers.ts";
import { describeInspection } from "../checks/inspection.ts";
import type { Folders } from "../folders.ts";
import { limits } from "../limits.ts";
import { readLog } from "../runs/run-log.ts";
import type { Check, Finding } from "../tables/pulls.ts";
import type { PullFacts } from "./facts.ts";

/** A check's result as an agent reads it, with the end of its log unless it passed. */
export function describeCheck(folders: Folders, { command, origin, status, note, runId, baseResult }: Check): string {
  const log =
    status === "PASSED" || runId === null ? null : readLog(folders.runLog(runId), null, limits.maxCheckExcerptBytes);
  const result = `${origin === "SETUP" ? "Set-up" : "Check"} \`${command}\`: ${status.toLowerCase()}${note ? ` (it ${note})` : ""}.${onBase(baseResult)}`;

  return paragraphs(result, log?.text && quoted("end_of_log", log.text));
}

/** What the developer is told when its delivery comes back. */
export function handOff(
  folders: Folders,
  { delivery, checks, review }: PullFacts,
  instructions: string | null,
): string {
  const reviewed = review?.commit === delivery.commit && review.verdict !== null ? review : null;

  return paragraphs(
    `The user asks for changes to your delivery ${delivery.commit}. The worktree holds that work. You summed it up so:`,
    quoted("summary", delivery.summary),
    instructions && quoted("user_instructions", instructions),
    describeInspection(delivery.inspection),
    ...checks.filter(({ status }) => status !== "PASSED").map((check) => describeCheck(folders, check)),
    reviewed &&
      quoted(
        "review",
        paragraphs(
          reviewed.summary,
          ...reviewed.findings.map(describeFinding),
          ...reviewed.limitations.map((text) => `Limitation: ${text}`),
        ),
      ),
    "Deal with each point. If a finding is mistaken, say why in your reply. Your reply must again describe the whole change.",
  );
}

function describeFinding({ path, side, line, problem, evidence, consequence, fix }: Finding): string {
  return [
    `${path}:${line} (${side.toLowerCase()} the change): ${problem}`,
    `Evidence: ${evidence}`,
    `Consequence: ${consequence}`,
    `Fix: ${fix}`,
  ].join("\n");
}
