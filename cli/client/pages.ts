import { limits } from "../../server/limits.ts";
import { graphql } from "../generated/gql.ts";
import type { PagingFragment } from "../generated/graphql.ts";

graphql(`
  fragment Paging on PageInfo { hasNextPage endCursor hasPreviousPage startCursor }
`);

interface Connection<Node> {
  edges: { node: Node }[];
}

type ReadPage<Node, Range> = (range: Range) => Promise<Connection<Node> & { pageInfo: PagingFragment }>;

export function nodesOf<Node>({ edges }: Connection<Node>): Node[] {
  return edges.map(({ node }) => node);
}

/** All of a list, oldest first. */
export async function allNodes<Node>(read: ReadPage<Node, { first: number; after: string | null }>): Promise<Node[]> {
  const nodes: Node[] = [];

  for (let after: string | null = null; ; ) {
    const page = await read({ first: limits.maxPageSize, after });
    nodes.push(...nodesOf(page));

    if (!page.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}

/** The end of a list, newest first, and whether it has more than those. */
export async function newestNodes<Node>(
  limit: number,
  read: ReadPage<Node, { last: number; before: string | null }>,
): Promise<{ nodes: Node[]; hasMore: boolean }> {
  const nodes: Node[] = [];

  for (let before: string | null = null; ; ) {
    const page = await read({ last: Math.min(limit - nodes.length, limits.maxPageSize), before });
    const hasMore = page.pageInfo.hasPreviousPage;
    nodes.push(...nodesOf(page).reverse());

    if (!hasMore || nodes.length >= limit) return { nodes, hasMore };
    before = page.pageInfo.startCursor;
  }
}
