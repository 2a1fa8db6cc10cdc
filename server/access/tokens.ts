import { createHash, randomBytes } from "node:crypto";
import { and, eq, isNull, type SQL } from "drizzle-orm";
import { ForbiddenError, InvalidInputError, InvalidStateError, type Scope, scopes } from "../errors.ts";
import { requireName } from "../input.ts";
import { limits } from "../limits.ts";
import { tokenOf } from "../store/authority.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Store, Writer } from "../store/store.ts";
import type { Actor, Reader, Transaction } from "../store/transaction.ts";
import { type Token, Tokens, tokens } from "../tables/tokens.ts";

export interface CreatedToken {
  token: Token;
  /** Null when an idempotency key brought back a token that was made earlier. */
  secret: string | null;
}

/** Lets a secret scanner, or a person, tell what the text is. */
export const SECRET_PREFIX = "wrt_";
const REVOKED = "token.revoked";

export const standingTokens: SQL = isNull(tokens.revokedAt);

export function createToken(writer: Writer, input: { name: string; scopes: Scope[] }): CreatedToken {
  const name = requireName("name", input.name);
  const granted = scopes.filter((scope) => input.scopes.includes(scope));
  if (granted.length === 0) throw new InvalidInputError("scopes", "Give the token at least one scope.");

  // The secret stays outside the command, whose result is saved under an idempotency key.
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64url");
  const hash = hashOf(secret);

  const token = writer.commit((tx) => {
    if (Tokens.where(tx, standingTokens).length >= limits.maxTokens)
      throw new InvalidStateError(`There are ${limits.maxTokens} tokens, which is the limit. Revoke one first.`);

    return Tokens.create(tx, { name, scopes: granted, hash }, "token.created");
  });

  return { token, secret: token.hash === hash ? secret : null };
}

export function revokeToken(tx: Transaction, input: RevisedInput): Token {
  const token = Tokens.getRevised(tx, input);

  return token.revokedAt === null ? Tokens.revise(tx, token.id, { revokedAt: tx.now }, REVOKED) : token;
}

/** The user, as far as this secret may act for them. Null if it is unknown or revoked. */
export function actorForSecret(reader: Reader, secret: string): Actor | null {
  const token = Tokens.last(reader, and(eq(tokens.hash, hashOf(secret)), standingTokens));

  return token ? { kind: "USER", token: { id: token.id, name: token.name, scopes: token.scopes } } : null;
}

/** A request that waited for Git or the network may have outlived its token. */
export function requireUnrevoked(reader: Reader, actor: Actor): void {
  if (isRevoked(reader, actor)) throw new ForbiddenError(null, "This token has been revoked.");
}

/** Calls back when the actor's token is revoked. Returns the way to stop watching. */
export function onRevoked(store: Store, actor: Actor, end: () => void): () => void {
  if (!tokenOf(actor)) return () => {};

  return store.onCommit((kinds) => {
    if (kinds.has(REVOKED) && isRevoked(store, actor)) end();
  });
}

function isRevoked(reader: Reader, actor: Actor): boolean {
  const token = tokenOf(actor);

  return token !== undefined && Tokens.get(reader, token.id).revokedAt !== null;
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
