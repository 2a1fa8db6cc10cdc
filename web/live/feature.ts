import type { Cache } from "@urql/exchange-graphcache";
import type { FragmentDefinitionNode } from "graphql";
import { type Document, parsed } from "../api/document.ts";
import type { List } from "./lists.ts";
import type { Outdated } from "./outdated.ts";

/** What a feature tells the cache. Each has one, in its folder's live.ts. */
export interface LiveFeature {
  follows: Followed[];
  /** Connections whose loaded pages read as one list, as `Type.field`. */
  paged?: `${string}.${string}`[];
  outdated?: Outdated[];
}

export interface Followed {
  /** The fragment itself, then those that it spreads. */
  fragments: [FragmentDefinitionNode, ...FragmentDefinitionNode[]];
  lists: (node: never, cache: Cache) => List[];
}

/**
 * Keeps a fragment's fields current. One on a node type is read for each event about such a node, which is then
 * placed in `lists`. One on Event is read for every event.
 */
export function follow<Node>(
  fragment: Document<Node, unknown>,
  lists: (node: Node, cache: Cache) => List[] = () => [],
): Followed {
  return { fragments: parsed(fragment).definitions as Followed["fragments"], lists };
}
