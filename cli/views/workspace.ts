import type { Api } from "../client/api.ts";

export interface WorkspaceSummary {
  dataFolder: string;
  /** The end of the event log. A subscription that starts after it misses nothing that happens from now on. */
  eventCursor: string;
  defaultModel: { id: string; name: string } | null;
}

export async function readWorkspace(api: Api): Promise<WorkspaceSummary> {
  const query = "{ workspace { dataFolder eventCursor defaultModel { id name } } }";

  return (await api.query<{ workspace: WorkspaceSummary }>(query)).workspace;
}
