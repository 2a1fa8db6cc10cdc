import { setTimeout as delay } from "node:timers/promises";
import { existingFolders, type Folders, openFolders } from "../../server/folders.ts";
import { limits } from "../../server/limits.ts";
import { readAddress } from "../../server/workspace/address.ts";
import { Failure } from "../failure.ts";
import { type Api, type ConnectOptions, connect } from "./api.ts";

/**
 * What a command needs of a server, which decides what happens when none is running.
 * - read: it hosts one that takes up no queued work, which its end would at once interrupt.
 * - work: it hosts one in full.
 * - join: it fails, because what it starts or follows must outlive it.
 */
export type Purpose = "read" | "work" | "join";

const RETRY_MS = 100;

/** Uses the workspace's server if one is up. Otherwise hosts one, and closing then waits for every other guest. */
export function attach(data: string): Promise<Api> {
  return attachTo(openFolders(data), "work");
}

/** Attaches for the length of one action, to a workspace that must exist. */
export async function visit<Result>(
  data: string,
  purpose: Purpose,
  act: (api: Api) => Promise<Result>,
): Promise<Result> {
  const api = await attachTo(existingFolders(data), purpose);

  try {
    return await act(api);
  } finally {
    await api.close();
  }
}

export async function findServer(folders: Folders, options?: ConnectOptions): Promise<Api | null> {
  const address = readAddress(folders);

  return address && connect(address, options);
}

export async function requireServer(folders: Folders, options?: ConnectOptions): Promise<Api> {
  const api = await findServer(folders, options);
  if (api) return api;

  throw new Failure(
    "no_server",
    `This needs a server, and none is running for ${folders.root}. Start one with \`wardroom serve\`.`,
  );
}

export async function attachTo(folders: Folders, purpose: Purpose): Promise<Api> {
  if (purpose === "join") return requireServer(folders);

  const deadline = Date.now() + 2 * limits.leaseExpiryMs;

  for (;;) {
    const api = await findServer(folders);
    if (api) return api;

    const { LeaseHeldError } = await import("../../server/store/lease.ts");
    try {
      return await host(folders, purpose === "read");
    } catch (error) {
      // The owner is still starting, or is on its way out.
      if (!(error instanceof LeaseHeldError) || Date.now() > deadline) throw error;
      await delay(RETRY_MS);
    }
  }
}

async function host(folders: Folders, idle: boolean): Promise<Api> {
  const { hostWorkspace } = await import("./host.ts");
  const server = await hostWorkspace({ folders, host: "127.0.0.1", port: 0, idle });
  const api = await connect(server);

  if (!api) {
    await server.close();
    throw new Failure("set_up", `The server started at ${server.url}, but could not be reached.`);
  }

  return {
    ...api,
    isHosted: true,
    async close() {
      await api.close();
      await server.guests.lastLeft();
      await server.close();
    },
  };
}
