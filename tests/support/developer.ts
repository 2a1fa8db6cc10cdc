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
