import { limits } from "../../server/limits.ts";
import type { Api } from "./api.ts";

export interface Connection<Node> {
  edges: { node: Node }[];
}

interface Page<Node> extends Connection<Node> {
  pageInfo: { more: boolean; cursor: string };
}

/** A connection of the schema, at its root or on a node. */
export interface List {
  on?: { type: string; id: string };
  field: string;
  /** Its further arguments, as GraphQL. Never a user's text. */
  filter?: string;
  selection: string;
}

export function nodesOf<Node>({ edges }: Connection<Node>): Node[] {
  return edges.map(({ node }) => node);
}

/** All of a list, oldest first. */
export async function allNodes<Node>(api: Api, list: List): Promise<Node[]> {
  const nodes: Node[] = [];

  for (let cursor: string | undefined; ; ) {
    const range = `first: ${limits.maxPageSize}, after: $cursor`;
    const page = await readPage<Node>(api, list, range, "more: hasNextPage cursor: endCursor", cursor);
    nodes.push(...nodesOf(page));

    if (!page.pageInfo.more) return nodes;
    cursor = page.pageInfo.cursor;
  }
}

/** The end of a list, newest first, and whether it has more than those. */
export async function newestNodes<Node>(
  api: Api,
  list: List,
  limit: number,
): Promise<{ nodes: Node[]; hasMore: boolean }> {
  const nodes: Node[] = [];

  for (let cursor: string | undefined; ; ) {
    const range = `last: ${Math.min(limit - nodes.length, limits.maxPageSize)}, before: $cursor`;
    const page = await readPage<Node>(api, list, range, "more: hasPreviousPage cursor: startCursor", cursor);
    nodes.push(...nodesOf(page).reverse());

    if (!page.pageInfo.more || nodes.length >= limit) return { nodes, hasMore: page.pageInfo.more };
    cursor = page.pageInfo.cursor;
  }
}

async function readPage<Node>(
  api: Api,
  list: List,
  range: string,
  pageInfo: string,
  cursor?: string,
): Promise<Page<Node>> {
  const { on, field, filter = "", selection } = list;
  const page = `page: ${field}(${range} ${filter}) { edges { node { ${selection} } } pageInfo { ${pageInfo} } }`;
  if (!on) return (await api.query<{ page: Page<Node> }>(`query ($cursor: String) { ${page} }`, { cursor })).page;

  const query = `query ($id: ID!, $cursor: String) { node(id: $id) { ... on ${on.type} { ${page} } } }`;
  return (await api.query<{ node: { page: Page<Node> } }>(query, { id: on.id, cursor })).node.page;
}
