import type { Api } from "../client/api.ts";
import { graphql } from "../generated/gql.ts";
import type { WorkspaceQuery } from "../generated/graphql.ts";

const WORKSPACE = graphql(`
  query Workspace { workspace { dataFolder eventCursor defaultModel { id name } } }
`);

/** A subscription that starts after its `eventCursor` misses nothing that happens from now on. */
export async function readWorkspace(api: Api): Promise<WorkspaceQuery["workspace"]> {
  return (await api.query(WORKSPACE)).workspace;
}
