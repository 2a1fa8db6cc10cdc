import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { eq } from "drizzle-orm";
import { ExpectedError, StorageError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Db } from "./connection.ts";
import { isLocked } from "./faults.ts";
import { lease } from "./tables.ts";

type LeaseRow = typeof lease.$inferSelect;

export class LeaseHeldError extends ExpectedError {
  constructor({ pid, host, url }: LeaseRow) {
    super(
      `Another Wardroom server (process ${pid} on ${host}${url ? `, at ${url}` : ""}) has this workspace open. ` +
        "Use that one, stop it, or choose another workspace with --data.",
    );
  }
}

export class LeaseLostError extends ExpectedError {
  constructor() {
    super("Another Wardroom server has taken over this workspace, so this one can no longer write.");
  }
}

export interface Lease {
  readonly epoch: number;
  readonly workspaceKey: string;
  /** Throws unless this server is still the owner. Every transaction starts with it. */
  requireHeld(): void;
  /** Extends the lease. False means that another server has taken over. */
  renew(url?: string): boolean;
  release(): void;
}

/** Elects this process as the workspace's only writer, under an epoch higher than any before. */
export function acquireLease(db: Db): Lease {
  const { epoch, workspaceKey } = elect(db);
  const current = db.select({ epoch: lease.epoch }).from(lease).where(eq(lease.id, 1)).prepare();
  const change = (changes: Partial<LeaseRow>) => db.update(lease).set(changes).where(eq(lease.epoch, epoch)).run();

  return {
    epoch,
    workspaceKey,
    requireHeld() {
      if (current.get()?.epoch !== epoch) throw new LeaseLostError();
    },
    renew: (url) => change({ url, expiresAt: Date.now() + limits.leaseExpiryMs }).changes > 0,
    release() {
      try {
        change({ url: null, expiresAt: 0 });
      } catch (error) {
        // The lease of a process that has ended is free anyway.
        if (!(error instanceof StorageError)) throw error;
      }
    },
  };
}

/** Throws while another server has the workspace open. Returns the lease that the last one left. */
export function requireUnheld(db: Db): LeaseRow | undefined {
  const previous = db.select().from(lease).get();
  if (previous && isHeld(previous)) throw new LeaseHeldError(previous);

  return previous;
}

function elect(db: Db): LeaseRow {
  // Reading needs no lock, so an owner that holds one is named at once.
  const owner = requireUnheld(db);

  try {
    return db.transaction(() => takeOver(db), { behavior: "immediate" });
  } catch (error) {
    const isOwnerAlive = owner && owner.expiresAt > 0 && owner.host === hostname() && processExists(owner.pid);
    if (!isLocked(error) || !isOwnerAlive) throw error;

    throw new ExpectedError(
      `The database is locked, and the Wardroom server that has it open (process ${owner.pid}) seems to be paused. ` +
        "Let that process go on, or end it, then try again.",
    );
  }
}

function takeOver(db: Db): LeaseRow {
  const previous = requireUnheld(db);

  const next = {
    id: 1,
    workspaceKey: previous?.workspaceKey ?? randomBytes(4).toString("hex"),
    epoch: (previous?.epoch ?? 0) + 1,
    pid: process.pid,
    host: hostname(),
    url: null,
    expiresAt: Date.now() + limits.leaseExpiryMs,
  };
  db.insert(lease).values(next).onConflictDoUpdate({ target: lease.id, set: next }).run();

  return next;
}

function isHeld({ expiresAt, host, pid }: LeaseRow): boolean {
  // A crashed owner on this machine need not be waited out.
  return expiresAt > Date.now() && (host !== hostname() || processExists(pid));
}

function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
