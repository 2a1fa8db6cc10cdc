import { limits } from "../server/limits.ts";
import type { Api } from "./api.ts";

export interface Connection<Node> {
  edges: { node: Node }[];
}

interface Page<Node> extends Connection<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

export function nodesOf<Node>({ edges }: Connection<Node>): Node[] {
  return edges.map(({ node }) => node);
}

/** Every node of a short list at the root of the schema, such as the projects. */
export async function allNodes<Node>(api: Api, field: string, selection: string): Promise<Node[]> {
  const query = `query ($after: String) {
    page: ${field}(first: ${limits.maxPageSize}, after: $after) { edges { node { ${selection} } } pageInfo { hasNextPage endCursor } }
  }`;
  const nodes: Node[] = [];

  for (let after: string | undefined; ; ) {
    const { page } = await api.query<{ page: Page<Node> }>(query, { after });
    nodes.push(...nodesOf(page));

    if (!page.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}
