import { contextCacheSymbol } from "@pothos/core";
import { InvalidInputError } from "../server/errors.ts";
import type { ApiContext } from "../server/http/graphql.ts";

type ListContext = ApiContext & { list?: string };

/** The list that cursors belong to unless another is named. `Event.cursor` and subscriptions share it with the query. */
const EVENT_LOG = "Query.events";

/** The context in which cursors are those of one list, such as "Room.messages" of room 7. */
export function inList(context: ApiContext, field: string, ownerId?: number | string): ListContext {
  // The symbol keeps the request's loaders, which Pothos would otherwise make anew for the copy.
  const shared = { [contextCacheSymbol]: context, ...context };

  return { ...shared, list: ownerId === undefined ? field : `${field}:${ownerId}` };
}

export function encodeCursor({ services, list = EVENT_LOG }: ListContext, position: number): string {
  return Buffer.from(`${services.store.lease.workspaceKey}@${list}@${position}`).toString("base64url");
}

export function decodeCursor(
  { services, list = EVENT_LOG }: ListContext,
  field: string,
  cursor: string | null | undefined,
): number | null {
  if (cursor == null) return null;

  const [, workspaceKey, ownList, position] =
    /^(\w+)@([^@]+)@(\d{1,16})$/.exec(Buffer.from(cursor, "base64url").toString()) ?? [];
  const refusal = (what: string) => new InvalidInputError(field, `“${field}” is ${what}. Start again without it.`);

  if (!position) throw refusal("not a cursor that Wardroom gave out");
  if (workspaceKey !== services.store.lease.workspaceKey) throw refusal("a cursor of another workspace");
  if (ownList !== list) throw refusal("a cursor of another list");

  return Number(position);
}
