import type { Cache, Entity, FieldArgs } from "@urql/exchange-graphcache";
import { parsed } from "../api/document.ts";

/** A connection that a node can enter or leave. */
export interface List {
  /** A node of the event, a cache key, or "Query". With null there is no such list. */
  owner: { id: string } | string | null;
  field: string;
  /** What enters it, if that is not the followed node itself. */
  node?: CachedNode;
  /** Whether the node belongs in the list that was asked for with these arguments. By default it does. */
  holds?: (filter: NonNullable<FieldArgs>) => boolean;
}

export interface CachedNode {
  __typename: string;
  id: string;
}

interface Page {
  key: string;
  filter: NonNullable<FieldArgs>;
  edges: string[];
}

/** Adds the node to each cached page where a fresh query would have it, and takes it out of the others. */
export function placeInList(cache: Cache, node: CachedNode, list: List): void {
  const edge = `${node.__typename}Edge:${node.id}`;

  for (const page of pagesOf(cache, list)) {
    const belongs = list.holds?.(page.filter) ?? true;
    if (belongs === page.edges.includes(edge)) continue;

    if (belongs) {
      insert(cache, page, node, edge);
    } else {
      cache.link(page.key, "edges", page.edges.toSpliced(page.edges.indexOf(edge), 1));
    }
  }
}

/** The cache keys of the nodes in a list, as far as it is loaded. */
export function listedNodes(cache: Cache, list: List): string[] {
  return pagesOf(cache, list).flatMap((page) => page.edges.map((edge) => cache.resolve(edge, "node") as string));
}

function pagesOf(cache: Cache, list: List): Page[] {
  // The client asks for every object's __typename, though the generated types leave it out.
  const owner = list.owner as Entity;

  return cache
    .inspectFields(owner)
    .filter((info) => info.fieldName === list.field)
    .flatMap((info) => {
      const key = cache.resolve(owner, info.fieldKey) as string;
      const edges = cache.resolve(key, "edges") as string[] | undefined;

      return edges ? [{ key, edges, filter: info.arguments ?? {} }] : [];
    });
}

function insert(cache: Cache, page: Page, node: CachedNode, edge: string): void {
  // Lists run oldest first. A node that has no date goes last.
  const dateOf = (entity: Entity) => String(cache.resolve(entity, "createdAt") ?? "");
  const date = dateOf({ ...node });
  const index =
    page.edges.findLastIndex((other) => !date || dateOf(cache.resolve(other, "node") as string) <= date) + 1;

  const pageInfo = cache.resolve(page.key, "pageInfo") as string;
  const followsPage =
    page.filter.after || ((page.filter.last || page.filter.around) && cache.resolve(pageInfo, "hasPreviousPage"));
  const precedesPage = page.filter.before || (page.filter.first && cache.resolve(pageInfo, "hasNextPage"));
  if (index === page.edges.length ? precedesPage : index === 0 && followsPage) return;

  const type = `${node.__typename}Edge`;
  cache.writeFragment(parsed(`fragment _ on ${type} { node { id } }`), {
    __typename: type,
    node: { __typename: node.__typename, id: node.id },
  });
  cache.link(page.key, "edges", page.edges.toSpliced(index, 0, edge));
}
