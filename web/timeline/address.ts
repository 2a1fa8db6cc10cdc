/** A project's timeline, at the last entry about a task, version, message or issue. */
export function timelineHref(projectId: string, nodeId: string): string {
  return `/projects/${projectId}/timeline?until=${nodeId}`;
}
