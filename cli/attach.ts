import { setTimeout as delay } from "node:timers/promises";
import { ExpectedError } from "../server/errors.ts";
import { existingFolders, type Folders, openFolders } from "../server/folders.ts";
import { limits } from "../server/limits.ts";
import { readAddress } from "../server/workspace/address.ts";
import { type Api, connect } from "./api.ts";

/** A server that is hosted only to be read takes up no queued work, which its end would at once interrupt. */
type Purpose = "read" | "work";

const RETRY_MS = 100;

/** Uses the workspace's server if one is up. Otherwise hosts one, and closing then waits for every other guest. */
export function attach(data: string): Promise<Api> {
  return attachTo(openFolders(data), "work");
}

/** Attaches for the length of one action, to a workspace that must exist. */
export async function visit(data: string, purpose: Purpose, act: (api: Api) => Promise<void>): Promise<void> {
  const api = await attachTo(existingFolders(data), purpose);

  try {
    await act(api);
  } finally {
    await api.close();
  }
}

async function attachTo(folders: Folders, purpose: Purpose): Promise<Api> {
  const deadline = Date.now() + 2 * limits.leaseExpiryMs;

  for (;;) {
    const address = readAddress(folders);
    const api = address && (await connect(address));
    if (api) return api;

    const { LeaseHeldError } = await import("../server/store/lease.ts");
    try {
      return await host(folders, purpose);
    } catch (error) {
      // The owner is still starting, or is on its way out.
      if (!(error instanceof LeaseHeldError) || Date.now() > deadline) throw error;
      await delay(RETRY_MS);
    }
  }
}

async function host(folders: Folders, purpose: Purpose): Promise<Api> {
  const { hostWorkspace } = await import("./host.ts");
  const server = await hostWorkspace({ folders, host: "127.0.0.1", port: 0, idle: purpose === "read" });
  const api = await connect(server);

  if (!api) {
    await server.close();
    throw new ExpectedError(`The server started at ${server.url}, but could not be reached.`);
  }

  return {
    ...api,
    async close() {
      await api.close();
      await server.guests.lastLeft();
      await server.close();
    },
  };
}
