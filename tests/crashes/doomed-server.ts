import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { apiClient, nodes } from "../support/client.ts";
import { scratchFolder } from "../support/repository.ts";
import { serveInChild } from "../support/servers.ts";
import { nextRelease } from "./next-release.ts";

const TRIPWIRE = new URL("tripwire.mjs", import.meta.url).href;

export const trippedIn = (record: string) => readFileSync(record, "utf8").split("\n").filter(Boolean);

/** Which of these processes, or of the groups that they led, still run. */
function stillRunning(pids: string[]): string[] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,pgid=,stat="], { encoding: "utf8" }).trim().split("\n");
  const living = rows.map((row) => row.trim().split(/\s+/)).filter(([, , state]) => !state.startsWith("Z"));

  return pids.filter((started) => living.some(([pid, group]) => started === pid || started === group));
}

/** Whatever dead servers started must end by itself, unless the new one names it to the user. */
async function expectNoOrphans(api, started: string[]) {
  if (started.length === 0) return;

  const { unsettledRuns } = await api.query("{ unsettledRuns { edges { node { recovery { processes { pid } } } } } }");
  const named = nodes(unsettledRuns).flatMap(({ recovery }) => recovery.processes.map(({ pid }) => String(pid)));

  await expect.poll(() => stillRunning(started).filter((pid) => !named.includes(pid))).toEqual([]);
}

/**
 * The built server, killed at each armed point and started again whenever a caller finds it dead.
 * `afterRestart` runs before anything else is asked of a new one.
 */
export function doomedServer(data: string, { env, armed, record, afterRestart }) {
  let server = null;
  let deaths = trippedIn(record).length;
  let keys = 0;
  let release = {};
  let orphans = [];
  const started = join(scratchFolder(), "started");
  const api = apiClient(() => server);

  const wiring = {
    NODE_OPTIONS: `--import ${TRIPWIRE}`,
    TRIPWIRE_RECORD: record,
    TRIPWIRE_STARTED: started,
  };

  async function surviving(action) {
    for (;;) {
      try {
        if (!server) {
          writeFileSync(started, "");
          server = await serveInChild(data, { env: { ...env, ...wiring, TRIPWIRE_ARMED: armed() }, ...release });
          await expectNoOrphans(api, orphans);
          await afterRestart(api);
        }

        return await action();
      } catch (error) {
        // Only a death that the tripwire owns up to excuses a failure.
        if (trippedIn(record).length === deaths || error.name === "AssertionError") throw error;

        await server?.exit();
        deaths = trippedIn(record).length;
        server = null;
        orphans = stillRunning([...orphans, ...trippedIn(started)]);
      }
    }
  }

  return {
    query: (text, variables?) => surviving(() => api.query(text, variables)),
    /** Repeated under one idempotency key until it is answered, as a careful client would. */
    attempt(name, input, selection = "... on Node { id }") {
      const idempotencyKey = `key-${++keys}`;

      return surviving(() => api.attempt(name, { ...input, idempotencyKey }, selection));
    },
    /** Goes on with a release whose migration shows how often it ran. */
    async upgrade() {
      await server.stop();
      server = null;
      release = { bin: nextRelease("UPDATE rooms SET name = name || ', upgraded'") };
    },
    pid: () => server.pid,
    stop: () => server?.stop(),
  };
}
