import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { IdempotencyConflictError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { tokenOf } from "./authority.ts";
import { rowsOf } from "./rows.ts";
import { idempotencyKeys } from "./tables.ts";
import type { Actor, Reader, Transaction } from "./transaction.ts";

export interface Idempotency {
  key: string;
  fingerprint: string;
}

/** Binds a key to one operation and its input. Each token has keys of its own, so none can meet another's results. */
export function idempotencyFor(actor: Actor, key: string, operation: string, input: object): Idempotency {
  return {
    key: `${tokenOf(actor)?.id ?? "operator"}:${requireText("idempotencyKey", key, limits.maxIdempotencyKeyChars)}`,
    fingerprint: createHash("sha256")
      .update(JSON.stringify([operation, input]))
      .digest("hex"),
  };
}

export function recallResult<Result>(reader: Reader, { key, fingerprint }: Idempotency): { value: Result } | undefined {
  const [first] = rowsOf(idempotencyKeys).where(reader, eq(idempotencyKeys.key, key));
  if (first && first.fingerprint !== fingerprint) throw new IdempotencyConflictError();

  // An equal fingerprint means the same operation, and so the same type of result.
  return first?.result as { value: Result } | undefined;
}

export function rememberResult(tx: Transaction, idempotency: Idempotency, value: unknown): void {
  rowsOf(idempotencyKeys).append(tx, { ...idempotency, result: { value }, createdAt: tx.now });
}
