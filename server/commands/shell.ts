import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import type { CommandSpec, Runner } from "../agents/runner/runner.ts";
import type { Approval, Shell } from "../agents/tools/run-command.ts";
import type { ToolResult } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import { type Job, startJob } from "./jobs.ts";
import { outputFrom, savedEnds } from "./saved-output.ts";

export interface ShellOptions extends Pick<CommandSpec, "folder" | "track" | "onOutput"> {
  runner: Runner;
  /** Tells this turn's calls from another's, since some models number theirs from nought each time. */
  scope: string;
  /** Holds the jobs that are running in the background, for whoever must end them. */
  background: Set<Pick<Job, "stop">>;
  outputPath(id: string): string;
  approve(command: string, callId: string): Promise<Approval>;
  /** Asks about the hosts that a job was kept from, and words the answer for the model. */
  askHosts(job: Job, callId: string): Promise<string | null>;
  /** The same words, if this call has asked before. */
  hostAnswer(callId: string): string | null;
  /** Whether each command has a loopback interface of its own. */
  hasOwnLoopback(): Promise<boolean>;
}

const ID_CHARS = 8;

/** Runs an agent's commands for one turn. */
export function createShell(options: ShellOptions): Shell {
  const { runner, folder, track, outputPath, background } = options;
  const jobs = new Map<string, Job>();
  /** Those that the model has read while they ran, and not since they ended. */
  const watched = new Set<Job>();

  async function leaveRunning(id: string, job: Job): Promise<ToolResult> {
    const forget = () => background.delete(job);

    jobs.set(id, job);
    background.add(job);
    job.ended.then(forget, forget);

    const lines = [
      `Started in the background with id ${id}. Read or stop it with command_output. It is stopped when you finish.`,
      (await options.hasOwnLoopback()) &&
        "Each sandboxed command has its own localhost. To use a server, start it and its client in one command.",
    ];

    return { output: joined(lines) };
  }

  return {
    async run(request, { id: callId, signal }) {
      const id = createHash("sha256").update(`${options.scope}:${callId}`).digest("hex").slice(0, ID_CHARS);
      const path = outputPath(id);

      // The command ran before the turn was suspended, and must not run twice.
      const answered = options.hostAnswer(callId);
      if (answered) return { output: joined([savedEnds(path, id).text, answered]), failed: true };

      if (request.background && background.size >= limits.maxBackgroundCommands)
        return failure(`${limits.maxBackgroundCommands} commands are already in the background. Stop one first.`);

      const answer = await options.approve(request.command, callId);
      if (!answer.approved) {
        const reason = answer.reason ? `Their reason: ${answer.reason}` : "Go on without it.";

        return failure(`The user denied this command, and it was not run. ${reason}`);
      }

      const onOutput = request.background ? () => {} : options.onOutput;
      const job = startJob(runner, { ...request, folder, track, signal, onOutput, outputPath: path });
      await job.started;
      if (request.background) return leaveRunning(id, job);

      const { exitCode } = await job.ended;
      const hostNote = await options.askHosts(job, callId);
      const { text, isWhole } = savedEnds(path, id);
      if (isWhole) rmSync(path);

      return { output: joined([text, hostNote]), failed: exitCode !== 0 || hostNote !== null };
    },

    async output({ id, offset = 0, stop }, { id: callId }) {
      if (id.length !== ID_CHARS || !/^[0-9a-f]+$/.test(id) || !existsSync(outputPath(id)))
        return failure("No command has that id. Use one that run_command gave you.");

      const job = jobs.get(id);
      const wasWatched = job !== undefined && watched.delete(job);

      // Asking again is a model's way to wait, and each time costs a model call.
      if (stop) await job?.stop();
      else if (wasWatched)
        await Promise.race([job.ended.catch(() => {}), delay(limits.commandPollMs, null, { ref: false })]);

      const hostNote = options.hostAnswer(callId) ?? (job && (await options.askHosts(job, callId)));
      const isRunning = job?.isRunning() ?? false;
      if (job && isRunning) watched.add(job);

      return {
        output: joined([outputFrom(outputPath(id), offset, isRunning), hostNote]),
        awaited: wasWatched || isRunning,
      };
    },
  };
}

function failure(output: string): ToolResult {
  return { output, failed: true };
}

function joined(lines: (string | false | null | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}
