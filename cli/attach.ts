import { setTimeout as delay } from "node:timers/promises";
import { ExpectedError } from "../server/errors.ts";
import { type Folders, openFolders } from "../server/folders.ts";
import { limits } from "../server/limits.ts";
import { LeaseHeldError } from "../server/store/lease.ts";
import { readAddress } from "../server/workspace/address.ts";
import { type Api, connect } from "./api.ts";

const RETRY_MS = 100;

/** Uses the workspace's server if one is up. Otherwise hosts one, and closing then waits for every other guest. */
export async function attach(data: string): Promise<Api> {
  const folders = openFolders(data);
  const deadline = Date.now() + 2 * limits.leaseExpiryMs;

  for (;;) {
    const address = readAddress(folders);
    const api = address && (await connect(address));
    if (api) return api;

    try {
      return await host(folders);
    } catch (error) {
      // The owner is still starting, or is on its way out.
      if (!(error instanceof LeaseHeldError) || Date.now() > deadline) throw error;
      await delay(RETRY_MS);
    }
  }
}

async function host(folders: Folders): Promise<Api> {
  const { hostWorkspace } = await import("./host.ts");
  const server = await hostWorkspace(folders, "127.0.0.1", 0);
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
