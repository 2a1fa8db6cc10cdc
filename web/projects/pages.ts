/** The tabs of a project, each at /projects/:id/:path. It opens on the first. The palette finds them by their keywords. */
export const projectPages = [
  { path: "code", label: "Code", keywords: "files readme blame" },
  { path: "issues", label: "Issues", keywords: "" },
  { path: "tasks", label: "Tasks", keywords: "" },
  { path: "pulls", label: "Pull requests", keywords: "queue" },
  { path: "chat", label: "Chat", keywords: "" },
  { path: "versions", label: "Versions", keywords: "revert receipt" },
  { path: "forks", label: "Forks", keywords: "" },
  { path: "timeline", label: "Timeline", keywords: "history" },
  { path: "settings", label: "Settings", keywords: "project checks set-up export archive" },
] as const;

export type ProjectPath = (typeof projectPages)[number]["path"];
