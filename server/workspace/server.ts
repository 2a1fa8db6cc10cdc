import type { GraphQLSchema } from "graphql";
import { operatorToken } from "../access/operator-token.ts";
import type { Guests } from "../http/guests.ts";
import { listen } from "../http/listen.ts";
import { limits } from "../limits.ts";
import { watchReadiness } from "../models/readiness.ts";
import { startScheduler } from "../runs/scheduler.ts";
import type { Services } from "../runs/services.ts";
import { type Address, publishAddress, withdrawAddress } from "./address.ts";
import { openWorkspace, stepHandlers, type WorkspaceOptions } from "./open.ts";

export interface ServerOptions extends WorkspaceOptions {
  schema: GraphQLSchema;
  webFolder: string;
  host: string;
  port: number;
  /** Answers its own process, takes up no queued work, and does not invite others. */
  idle?: boolean;
}

export interface RunningServer extends Address {
  services: Services;
  guests: Guests;
  /** Resolves if another server takes the workspace over. */
  deposed: Promise<void>;
  close(): Promise<void>;
}

/** Opens a workspace, serves it and works through its queue. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const services = openWorkspace(options);
  const { store, folders } = services;
  const undo: (() => unknown)[] = [() => store.close(), services.runner.close];

  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const token = operatorToken(folders, options.environment);
    undo.push(watchReadiness(services));

    const http = await listen({ ...options, services, token });
    undo.push(http.close);

    const deposed = new Promise<void>((resolve) => {
      const timer = setInterval(() => renewLease(services, http.url) || resolve(), limits.leaseRenewalMs);
      undo.push(() => clearInterval(timer));
    });
    renewLease(services, http.url);

    const address = { url: http.url, token, pid: process.pid };
    const server = { ...address, services, guests: http.guests, deposed, close };
    if (options.idle) return server;

    const scheduler = await startScheduler(services, stepHandlers);
    undo.push(scheduler.stop);

    publishAddress(folders, address);
    // A deposed server must leave its successor's address alone.
    undo.push(() => renewLease(services, http.url) && withdrawAddress(folders));

    return server;
  } catch (error) {
    await close();
    throw error;
  }
}

/** False only when another server is known to have taken over. */
function renewLease({ store, log }: Services, url: string): boolean {
  try {
    return store.lease.renew(url);
  } catch (error) {
    log.error({ err: error }, "The lease could not be renewed");
    return true;
  }
}
