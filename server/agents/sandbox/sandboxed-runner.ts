import { messageOf } from "../../errors.ts";
import type { CommandOutcome, CommandSpec, Runner } from "../runner/runner.ts";
import { confine, LAUNCH } from "./confinement.ts";
import { probe } from "./probe.ts";
import { type SandboxRuntime, startRuntime } from "./runtime.ts";
import { prepareScratch } from "./scratch.ts";

export interface SandboxStatus {
  active: boolean;
  /** Why there is none. */
  problem: string | null;
  /** How to get one. */
  remedy: string | null;
}

export interface SandboxedRunner extends Runner {
  /** It never changes while the server runs, so a command that was spared approval is certain to be confined. */
  sandbox(): Promise<SandboxStatus>;
  close(): Promise<void>;
}

interface SandboxOptions {
  /** Hidden from commands, but for their own checkout and scratch folder. */
  dataFolder: string;
  turnedOff: boolean;
  allowedHosts(): readonly string[];
}

type Started = SandboxStatus & { runtime?: SandboxRuntime };

const REMEDIES: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    "Install bubblewrap, socat and ripgrep, then restart Wardroom. Bubblewrap needs unprivileged user namespaces, " +
    "which containers and Ubuntu's AppArmor may forbid.",
  darwin: "It needs /usr/bin/sandbox-exec, which cannot start inside another sandbox. Start Wardroom from a terminal.",
};

/** Runs every command in a sandbox where one works, and as it is elsewhere. The first use finds out which. */
export function withSandbox(runner: Runner, { dataFolder, turnedOff, allowedHosts }: SandboxOptions): SandboxedRunner {
  let starting: Promise<Started> | undefined;

  function started(): Promise<Started> {
    starting ??= start();

    return starting;
  }

  async function start(): Promise<Started> {
    if (turnedOff)
      return { active: false, problem: "WARDROOM_SANDBOX is set to off.", remedy: "Restart Wardroom without it." };

    try {
      await prepareScratch(dataFolder);
      const runtime = await startRuntime(dataFolder, allowedHosts);

      await probe((spec) => runConfined(runtime, spec), dataFolder).catch(async (error) => {
        await runtime.close();
        throw error;
      });

      return { active: true, problem: null, remedy: null, runtime };
    } catch (error) {
      const remedy = REMEDIES[process.platform] ?? "Run Wardroom on Linux, macOS or WSL 2.";

      return { active: false, problem: `The sandbox could not start: ${messageOf(error)}`, remedy };
    }
  }

  async function runConfined(runtime: SandboxRuntime, spec: CommandSpec): Promise<CommandOutcome> {
    const { filesystem, variables } = confine(spec.command, spec.folder, dataFolder, runtime.defaultWritePaths);
    const { command, release } = await runtime.wrap(LAUNCH, filesystem, (host) => spec.onBlockedHost?.(host));

    return runner
      .run({
        ...spec,
        command,
        variables: { ...spec.variables, ...variables },
        track: (group) => spec.track(group, spec.command),
      })
      .finally(release);
  }

  return {
    ...runner,

    async sandbox() {
      const { runtime: _runtime, ...status } = await started();

      return status;
    },

    async run(spec) {
      const { runtime } = await started();

      return runtime ? runConfined(runtime, spec) : runner.run(spec);
    },

    async close() {
      await (await starting)?.runtime?.close();
    },
  };
}
