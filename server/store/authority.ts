import { ForbiddenError, type Scope } from "../errors.ts";
import type { Actor, NamedToken } from "./transaction.ts";

/** A scope, or what only the operator may do. */
export type Authority = Scope | "operator";

/** The named token that acts for the user. The operator, members and the server have none. */
export function tokenOf(actor: Actor): NamedToken | undefined {
  return actor.kind === "USER" ? actor.token : undefined;
}

export function mayUse(actor: Actor, authority: Authority): boolean {
  const token = tokenOf(actor);

  return !token || token.scopes.some((scope) => scope === authority);
}

/** Refuses a named token that lacks the authority. `action` opens the message, as in "Uploading a file". */
export function requireAuthority(actor: Actor, authority: Authority, action: string): void {
  if (mayUse(actor, authority)) return;

  const token = `the token “${tokenOf(actor)?.name}”`;
  if (authority === "operator") throw new ForbiddenError(null, `${action} needs the operator's token, not ${token}.`);

  throw new ForbiddenError(
    authority,
    `${action} needs the ${authority} scope, which ${token} lacks. Use a token that has it.`,
  );
}
