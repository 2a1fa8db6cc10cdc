import { messageOf } from "../../server/errors.ts";
import type { Api } from "../client/api.ts";
import { endProgress } from "../terminal/output.ts";
import { showFailedLogs } from "./failed-logs.ts";
import { exitCodeOf, failedReport, printReport, type Report } from "./report.ts";

/** How `run` and `merge` end once there is a task: whatever happens to the work, a report is printed. */
export async function conclude(
  api: Api,
  task: { id: string; targetBranch: string },
  work: Promise<Report>,
  asJson: boolean | undefined,
): Promise<void> {
  const report = await work.catch((error) => failedReport(messageOf(error)));

  endProgress();
  // If the connection is lost, the report says so.
  await showFailedLogs(api, task.id).catch(() => {});
  printReport(report, asJson, task.targetBranch);
  process.exitCode = exitCodeOf(report);
}
