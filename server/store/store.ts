import { type Agenda, createAgenda } from "./agenda.ts";
import { type Authority, requireAuthority, tokenOf } from "./authority.ts";
import { openConnection } from "./connection.ts";
import { type Idempotency, recallResult, rememberResult } from "./idempotency.ts";
import { acquireLease, type Lease, requireUnheld } from "./lease.ts";
import { rowsOf } from "./rows.ts";
import { events } from "./tables.ts";
import type { Actor, Command, Reaction, Reader, Transaction } from "./transaction.ts";

/** The one write path. */
export interface Writer {
  /** Runs a command in one immediate transaction. Listeners hear of it after the commit. */
  commit<Result>(command: Command<Result>): Result;
  /** For a command that needs facts from Git or the network first. A repeated request skips both. */
  commitAfter<Facts, Result>(gather: () => Promise<Facts>, command: (facts: Facts) => Command<Result>): Promise<Result>;
}

export interface WriterOptions {
  /** What a named token needs to get this writer, and for what. By default, the write scope. */
  needs?: { authority: Authority; action: string };
  idempotency?: Idempotency;
  /** Runs first in each transaction, and throws if this writer has lost its right to write. */
  fence?: (tx: Transaction) => void;
  /** Reads a command's result again, since the reactions to it may have changed that row. */
  reread?: <Result>(reader: Reader, result: Result) => Result;
}

export interface Store extends Reader {
  readonly lease: Lease;
  writer(actor: Actor, options?: WriterOptions): Writer;
  /** Calls back after each commit that changed something, with the kinds of change. Returns the way to stop. */
  onCommit(listener: (kinds: ReadonlySet<string>) => void): () => void;
  /** Does a piece of work once for all whom the same commit woke. It is kept until the next commit or turn of the event loop. */
  shared<Value>(key: unknown, work: () => Value): Value;
  close(): void;
}

export interface StoreOptions {
  path: string;
  migrationsFolder: string;
  reactions: readonly Reaction[];
}

export function openStore({ path, migrationsFolder, reactions }: StoreOptions): Store {
  const { db, close } = openConnection(path, migrationsFolder, requireUnheld);
  const lease = orClose(() => acquireLease(db), close);
  const listeners = new Set<(kinds: ReadonlySet<string>) => void>();
  const sharedWork = new Map<unknown, unknown>();

  function begin(actor: Actor, agenda: Agenda): Transaction {
    lease.requireHeld();

    const now = Date.now();
    const attribution = {
      actorKind: actor.kind,
      actorId: "id" in actor ? actor.id : null,
      tokenId: tokenOf(actor)?.id,
      createdAt: now,
    };

    const tx: Transaction = {
      db,
      actor,
      now,
      epoch: lease.epoch,
      emit(event) {
        rowsOf(events).append(tx, { ...event, ...attribution });
        agenda.note(event.kind, event.nodeId);
      },
      notify: agenda.note,
    };

    return tx;
  }

  function commit<Result>(
    actor: Actor,
    { idempotency, fence, reread }: WriterOptions,
    command: Command<Result>,
  ): Result {
    const agenda = createAgenda(reactions);

    const transact = (): { value: Result } => {
      const tx = begin(actor, agenda);
      fence?.(tx);

      const first = idempotency && recallResult<Result>(tx, idempotency);
      if (first) return first;

      const result = command(tx);
      agenda.settle(tx);

      const value = reread ? reread(tx, result) : result;
      if (idempotency) rememberResult(tx, idempotency, value);

      return { value };
    };
    const { value } = db.transaction(transact, { behavior: "immediate" });

    sharedWork.clear();
    if (agenda.kinds.size > 0) for (const listener of listeners) listener(agenda.kinds);

    return value;
  }

  function writer(actor: Actor, options: WriterOptions = {}): Writer {
    requireAuthority(actor, options.needs?.authority ?? "write", options.needs?.action ?? "This");

    return {
      commit: (command) => commit(actor, options, command),
      async commitAfter<Facts, Result>(gather: () => Promise<Facts>, command: (facts: Facts) => Command<Result>) {
        const first = options.idempotency && recallResult<Result>({ db }, options.idempotency);

        return first ? first.value : commit<Result>(actor, options, command(await gather()));
      },
    };
  }

  return {
    db,
    lease,
    writer,
    onCommit(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    shared<Value>(key: unknown, work: () => Value) {
      if (sharedWork.size === 0) setImmediate(() => sharedWork.clear());
      if (!sharedWork.has(key)) sharedWork.set(key, work());

      return sharedWork.get(key) as Value;
    },
    close() {
      lease.release();
      close();
    },
  };
}

function orClose<Result>(open: () => Result, close: () => void): Result {
  try {
    return open();
  } catch (error) {
    close();
    throw error;
  }
}
