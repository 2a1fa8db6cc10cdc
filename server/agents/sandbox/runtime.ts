import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { FilesystemConfig } from "@anthropic-ai/sandbox-runtime";
import { messageOf } from "../../errors.ts";
import { hostProblem, isHostAllowed, normalHost } from "./hosts.ts";

export interface WrappedCommand {
  command: string;
  /** To call once the command has ended. */
  release(): void;
}

export interface SandboxRuntime {
  /** Folders that the library leaves writable for every command. */
  defaultWritePaths: string[];
  wrap(command: string, filesystem: FilesystemConfig, onBlockedHost: (host: string) => void): Promise<WrappedCommand>;
  close(): Promise<void>;
}

/** The library names the asking command only in its record of refusals. */
const REFUSED_HOST = /^deny network-outbound (\S+):\d+ \(user denied\)$/;

/**
 * On Linux the library starts a socat beside its proxy, which would outlive a server that is killed.
 * Where bubblewrap cannot run, the probe is left to say why.
 */
const TIED_SOCAT = `#!/bin/sh
bwrap --dev-bind / / true && exec bwrap --dev-bind / / --die-with-parent socat "$@"
exec socat "$@"
`;

const BRIDGE_ATTEMPTS = 10;
const BRIDGE_RETRY_MS = 250;

/** Starts the library's proxy. It keeps its state in its module, so a process has one sandbox at a time. */
export async function startRuntime(dataFolder: string, allowedHosts: () => readonly string[]): Promise<SandboxRuntime> {
  if (process.platform === "win32") throw new Error("Windows is not supported");

  const { SandboxManager: library, getDefaultWritePaths } = await import("@anthropic-ai/sandbox-runtime");
  if (library.getProxyPort() !== undefined) throw new Error("another workspace in this process is using it");

  // A warning means that Unix sockets would stay open, and Docker's is a way out.
  const { errors, warnings } = await library.checkDependenciesAsync();
  if (errors.length + warnings.length > 0) throw new Error([...errors, ...warnings].join(", "));

  const config = {
    // With no list of its own it asks about each connection, so a change of settings holds at once.
    network: { allowedDomains: [], deniedDomains: [], allowLocalBinding: true },
    filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    // This search is of the server's working folder, which no command can write.
    mandatoryDenySearchDepth: 1,
  };
  const socatPath = join(dataFolder, "scratch", "socat");
  await writeFile(socatPath, TIED_SOCAT, { mode: 0o700 });

  await outwaitBridge(() =>
    library.initialize({ ...config, socatPath }, async ({ host }) => isHostAllowed(normalHost(host), allowedHosts())),
  );
  // Commands cannot see the data folder, and their own socat ends with them.
  library.updateConfig(config);

  return {
    defaultWritePaths: getDefaultWritePaths(),
    close: () => library.reset(),

    async wrap(command, filesystem, onBlockedHost) {
      const commandId = randomUUID();
      const options = { commandId, commandText: commandId };
      const wrapped = await library.wrapWithSandbox(command, "bash", { filesystem }, undefined, options);

      const unsubscribe = library.getSandboxViolationStore().subscribe((refusals) => {
        const latest = refusals.at(-1);
        const host = normalHost(REFUSED_HOST.exec(latest?.line ?? "")?.[1] ?? "");

        if (latest?.command === commandId && !host.includes("*") && hostProblem(host) === null) onBlockedHost(host);
      });

      return {
        command: wrapped,
        release() {
          unsubscribe();
          library.cleanupAfterCommand();
        },
      };
    },
  };
}

/** The library gives its socat 0.6 s to start. A busy machine can miss that, and must not lose its sandbox for it. */
async function outwaitBridge(initialize: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await initialize();
    } catch (error) {
      if (attempt === BRIDGE_ATTEMPTS || !messageOf(error).includes("bridge sockets")) throw error;

      // It closes its proxy in the background.
      await delay(BRIDGE_RETRY_MS);
    }
  }
}
