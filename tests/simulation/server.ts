import { existsSync, readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { schema } from "../../schema/index.ts";
import { openFolders } from "../../server/folders.ts";
import { startScheduler } from "../../server/runs/scheduler.ts";
import { stepHandlers } from "../../server/workspace/open.ts";
import { startServer } from "../../server/workspace/server.ts";
import { createTurnstile } from "./turnstile.ts";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The real server and scheduler, with every step behind a turnstile. */
export async function startSimulatedServer(data: string, environment = {}) {
  const server = await startServer({
    schema,
    folders: openFolders(data),
    host: "127.0.0.1",
    port: 0,
    environment: { WARDROOM_SANDBOX: "off", ...environment },
    migrationsFolder: inProject("migrations"),
    webFolder: inProject("dist/web"),
    idle: true,
  });
  const { store, folders } = server.services;
  const turnstile = createTurnstile();
  const scheduler = await startScheduler(server.services, stepHandlers.map(turnstile.guard));

  /** Resolves once nothing moves any more without a release. */
  async function quiet() {
    do {
      await turnstile.allPaused();

      // The scheduler looks at the queue a turn after a commit, and once more after its own.
      for (let turns = 0; turns < 3; turns += 1) await nextTurn();
    } while (turnstile.steps().some(({ pause }) => pause === null));
  }

  /** As on SIGTERM: every step is told to stop, and its end is recorded. `watch` is awaited after each release. */
  async function stop(watch = quiet) {
    const stopped = scheduler.stop();

    for (await quiet(); turnstile.steps().length > 0; await watch()) turnstile.release(turnstile.steps()[0]);
    await stopped;
    await server.close();
  }

  /** As on SIGKILL: nothing more is written, and no paused step ever goes on. */
  async function crash() {
    store.db.run(sql`update lease set epoch = epoch + 1, expires_at = 0`);
    void scheduler.stop();

    await quiet();
    await server.close();
  }

  const readLog = () => (existsSync(folders.serverLog) ? readFileSync(folders.serverLog, "utf8") : "");

  return { url: server.url, token: server.token, store, turnstile, readLog, quiet, stop, crash };
}
