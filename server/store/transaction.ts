import type { Scope } from "../errors.ts";
import type { Db } from "./connection.ts";

export interface NamedToken {
  id: number;
  name: string;
  scopes: readonly Scope[];
}

/** Who a write is attributed to. The server decides this; no input names it. */
export type Actor = { kind: "USER"; token?: NamedToken } | { kind: "MEMBER"; id: number } | { kind: "SERVER" };

/** The rooms, projects and tasks whose timelines an event belongs to. */
export interface EventScope {
  roomId?: number | null;
  projectId?: number | null;
  taskId?: number | null;
}

export interface NewEvent extends EventScope {
  kind: string;
  nodeType: string;
  nodeId: number;
  detail?: string | null;
}

/** Anything that can be read from: the store, or a transaction. */
export interface Reader {
  readonly db: Db;
}

export interface Transaction extends Reader {
  readonly actor: Actor;
  readonly now: number;
  readonly epoch: number;
  /** Appends to the event log, and tells reactions and listeners. */
  emit(event: NewEvent): void;
  /** Tells reactions and listeners about a row that the API does not show. */
  notify(kind: string, id: number): void;
}

/** Changes rows and appends events. It cannot be async: the driver would commit before it finished. */
export type Command<Result> = (tx: Transaction) => Result extends PromiseLike<unknown> ? never : Result;

/**
 * Follows a change made by another feature, in the same transaction, once the command has returned.
 * This is how a lower layer moves a higher one without importing it.
 */
export interface Reaction {
  /** Kinds of change, or their beginnings, such as "task.". */
  on: readonly string[];
  /** It only brings something derived up to date, so of several changes to one row it follows just the last. */
  derives?: boolean;
  react(tx: Transaction, id: number): void;
}
