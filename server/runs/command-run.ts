import { limits } from "../limits.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Run, Runs } from "../tables/runs.ts";
import { openLog } from "./run-log.ts";
import type { StepContext } from "./step-context.ts";

export interface CommandRunSpec {
  kind: "SETUP" | "CHECK" | "BASE_CHECK";
  command: string;
  folder: string;
  /** Committed together with the run's start. */
  onStart?(tx: Transaction, run: Run): void;
}

/** Runs one of the server's own commands, and keeps its exit code and log. */
export async function runCommand(
  context: StepContext,
  { kind, command, folder, onStart }: CommandRunSpec,
): Promise<Run> {
  const { step, commit, live, signal, track } = context;
  const { id: stepId, roomId, projectId, taskId } = step;

  const { id } = commit((tx) => {
    const run = Runs.create(tx, { stepId, roomId, projectId, taskId, kind, command, status: "RUNNING" }, "run.created");
    onStart?.(tx, run);
    return run;
  });

  const log = openLog(context.folders.runLog(id));
  let logTruncated = false;

  function onOutput(text: string): void {
    log.write(text);
    live.append(id, "COMMAND", text);
  }

  const { exitCode, timedOut } = await context.runner
    .run({ command, folder, timeoutMs: limits.maxCommandMs, signal, track, onOutput })
    .finally(() => {
      live.clear(id);
      logTruncated = log.close().truncated;
    });

  const error = describeExit(exitCode, timedOut);
  const status = error === null ? "SUCCEEDED" : "FAILED";

  return commit((tx) => Runs.update(tx, id, { status, exitCode, error, logTruncated, endedAt: tx.now }, "run.ended"));
}

function describeExit(exitCode: number | null, timedOut: boolean): string | null {
  if (timedOut) return `ran past its limit of ${limits.maxCommandMs / 60_000} minutes`;
  if (exitCode === null) return "was ended by a signal";

  return exitCode === 0 ? null : `exited with code ${exitCode}`;
}
