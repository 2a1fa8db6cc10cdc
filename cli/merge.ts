import { messageOf } from "../server/errors.ts";
import type { Api } from "./api.ts";
import { visit } from "./attach.ts";
import { showFailedLogs } from "./failed-logs.ts";
import { landTask } from "./land-task.ts";
import { words } from "./layout.ts";
import type { OutputOptions } from "./options.ts";
import { exitCodeOf, failedReport, printReport, type Report } from "./report.ts";
import { stopSignal } from "./signals.ts";
import { readOutcome } from "./task-outcome.ts";
import { endProgress } from "./terminal.ts";
import { type ProjectOptions, requireNumbered } from "./views/projects.ts";

interface MergeOptions extends OutputOptions, ProjectOptions {
  commit?: string;
  allowUnverified?: boolean;
}

interface PullView {
  state: string;
  targetBranch: string;
  task: { id: string; state: string };
  mergeBlockers: { kind: string; message: string }[];
}

export function merge(number: number, options: MergeOptions): Promise<void> {
  return visit(options.data, "work", async (api) => {
    const selection = "state targetBranch task { id state } mergeBlockers { kind message }";
    const pull = await requireNumbered<PullView>(api, options, { field: "pullRequest", number, selection });
    const report = await land(api, pull, options).catch((error) => failedReport(messageOf(error)));

    endProgress();
    await showFailedLogs(api, pull.task.id).catch(() => {});
    printReport(report, options.json ?? false, pull.targetBranch);
    process.exitCode = exitCodeOf(report);
  });
}

async function land(api: Api, pull: PullView, { commit = "", allowUnverified }: MergeOptions): Promise<Report> {
  const outcome = await readOutcome(api, pull.task.id);
  const { report } = outcome;
  const blocked = (reason: string): Report => ({ ...report, status: "blocked", reason });

  // So a script that repeats the command after a lost connection hears the truth.
  if (report.status === "merged") return report;

  if (pull.state === "CLOSED") return blocked("The pull request is closed. Reopen it first.");
  if (!report.commit?.startsWith(commit))
    return blocked(`${commit} is not its latest delivery. Look at it again first.`);
  if (report.status !== "ready")
    return blocked(report.reason ?? `Its task is not ready: ${words(pull.task.state.toLowerCase())}.`);

  // The queue would wait for the other task for as long as it takes.
  const dependency = pull.mergeBlockers.find(({ kind }) => kind === "DEPENDENCY_NOT_LANDED");
  if (dependency) return blocked(dependency.message);

  return landTask(api, pull.task.id, outcome, { allowUnverified, stopped: stopSignal() });
}
