import { limits } from "../limits.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Run, Runs } from "../tables/runs.ts";
import { askAboutHosts, blockedHostList } from "./host-gate.ts";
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
  const blocked = blockedHostList();
  let logTruncated = false;

  function onOutput(text: string): void {
    log.write(text);
    live.append(id, "COMMAND", text);
  }

  const { exitCode, timedOut } = await context.runner
    .run({ command, folder, timeoutMs: limits.maxCommandMs, signal, track, onOutput, onBlockedHost: blocked.add })
    .finally(() => {
      live.clear(id);
      logTruncated = log.close().truncated;
    });

  const error = describeExit(exitCode, timedOut);
  const status = error === null ? "SUCCEEDED" : "FAILED";

  const run = commit((tx) =>
    Runs.update(tx, id, { status, exitCode, error, logTruncated, endedAt: tx.now }, "run.ended"),
  );

  // The step starts over once the user has answered. If they refuse, its second failure stands.
  if (error !== null) await askAboutHosts(context, { key: `hosts:${id}`, runId: id, command, hosts: blocked.hosts });

  return run;
}

function describeExit(exitCode: number | null, timedOut: boolean): string | null {
  if (timedOut) return `ran past its limit of ${limits.maxCommandMs / 60_000} minutes`;
  if (exitCode === null) return "was ended by a signal";

  return exitCode === 0 ? null : `exited with code ${exitCode}`;
}
