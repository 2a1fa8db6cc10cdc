import { contextCacheSymbol } from "@pothos/core";
import { type GraphQLSchema, getNamedType, isObjectType } from "graphql";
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

/** Has every connection resolve in its own list, so that no field can take another's cursor for a place in itself. */
export function withListCursors(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const { resolve } = field;
      const result = getNamedType(field.type);
      if (!resolve || !isObjectType(result) || !("pageInfo" in result.getFields())) continue;

      field.resolve = (owner, args, context, info) =>
        resolve(owner, args, inList(context, `${type.name}.${field.name}`, owner?.id), info);
    }
  }

  return schema;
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
