import { readFileSync } from "node:fs";
import { apiClient } from "../support/client.ts";
import { serveInChild } from "../support/servers.ts";

const TRIPWIRE = new URL("tripwire.mjs", import.meta.url).href;

export const trippedIn = (record: string) => readFileSync(record, "utf8").split("\n").filter(Boolean);

/**
 * The built server, killed at each armed point and started again whenever a caller finds it dead.
 * `afterRestart` runs before anything else is asked of a new one.
 */
export function doomedServer(data: string, { env, armed, record, afterRestart }) {
  let server = null;
  let deaths = trippedIn(record).length;
  let keys = 0;
  const api = apiClient(() => server);

  async function surviving(action) {
    for (;;) {
      try {
        if (!server) {
          const wiring = { NODE_OPTIONS: `--import ${TRIPWIRE}`, TRIPWIRE_ARMED: armed, TRIPWIRE_RECORD: record };
          server = await serveInChild(data, { env: { ...env, ...wiring } });
          await afterRestart(api);
        }

        return await action();
      } catch (error) {
        // Only a death that the tripwire owns up to excuses a failure.
        if (trippedIn(record).length === deaths || error.name === "AssertionError") throw error;

        deaths += 1;
        await server?.exit();
        server = null;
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
    stop: () => server?.stop(),
  };
}
