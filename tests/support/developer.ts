/** The requests that a workspace's developer made. */
export function developerRequests(workspace) {
  return workspace.model.requests.filter(({ tools }) => tools.includes("write_file"));
}

export function noticesOf({ activities }) {
  return activities.filter(({ kind }) => kind === "NOTICE").map(({ text }) => text);
}

export function callsOf({ activities }) {
  return activities.filter(({ kind }) => kind === "TOOL");
}

export async function restrictDeveloper(workspace, restrictions) {
  const { agents } = await workspace.query("{ agents { edges { node { id role } } } }");
  const { id } = agents.edges.find(({ node }) => node.role === "DEVELOPER").node;

  await workspace.mutate("updateAgent", { id, ...restrictions });
}
