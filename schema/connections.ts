import { type GraphQLFieldResolver, type GraphQLSchema, getNamedType, isObjectType } from "graphql";
import type { ApiContext } from "../server/http/graphql.ts";
import { refusal } from "../server/http/refusal.ts";
import { limits } from "../server/limits.ts";
import { inList } from "./cursors.ts";
import type { Connection } from "./paging.ts";

type Resolver = GraphQLFieldResolver<{ id?: number | string } | undefined, ApiContext>;

/** What even an empty item is taken to weigh. */
const ITEM_CHARS = 1024;

/** By request, or for a subscription by event. */
const loadedChars = new WeakMap<object, number>();

/** Holds every connection to the same rules, so that no field can forget one. */
export function guardConnections(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const result = getNamedType(field.type);
      if (field.resolve && isObjectType(result) && "pageInfo" in result.getFields())
        field.resolve = guarded(`${type.name}.${field.name}`, field.resolve);
    }
  }

  return schema;
}

/**
 * The list gets cursors of its own, and its items count towards a bound on the whole result. An operation's cost is
 * known before it runs, but not how long the texts are that its pages will load.
 */
function guarded(list: string, resolve: Resolver): Resolver {
  return (owner, args, context, info) => {
    const execution = info.operation.operation === "subscription" ? (info.rootValue as object) : context;

    function count(page: unknown): unknown {
      const edges = (page as Connection<object> | null)?.edges ?? [];
      const total = edges.reduce((sum, { node }) => sum + charsOf(node), loadedChars.get(execution) ?? 0);
      loadedChars.set(execution, total);
      if (total <= limits.maxResultChars) return page;

      throw refusal(
        "RESULT_LIMIT",
        `The pages are past the result limit of ${limits.maxResultChars} characters. Ask for smaller ones.`,
      );
    }

    // Sibling pages load in one tick, so each must see what the last one loaded before it starts.
    count(null);
    const page = resolve(owner, args, inList(context, list, owner?.id), info);

    return page instanceof Promise ? page.then(count) : count(page);
  };
}

function charsOf(item: object): number {
  return Object.values(item).reduce((sum, value) => sum + (typeof value === "string" ? value.length : 0), ITEM_CHARS);
}
