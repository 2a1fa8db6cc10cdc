/** The tabs of a project, each at /projects/:id/:path. It opens on the first. */
export const tabPages = [
  { path: "code", label: "Code", keywords: "files readme blame" },
  { path: "issues", label: "Issues", keywords: "" },
  { path: "tasks", label: "Tasks", keywords: "" },
  { path: "pulls", label: "Pull requests", keywords: "merge queue" },
  { path: "chat", label: "Chat", keywords: "" },
  { path: "versions", label: "Versions", keywords: "revert receipt" },
  { path: "forks", label: "Forks", keywords: "" },
  { path: "timeline", label: "Timeline", keywords: "history" },
  { path: "settings", label: "Settings", keywords: "project" },
] as const;

export type ProjectPath = (typeof tabPages)[number]["path"];

/** The pages of its Settings tab, by `?page=`. */
export const settingsSections = [
  { page: "basics", label: "Basics", keywords: "name path branch archive" },
  { page: "checks", label: "Checks", keywords: "set-up commands copied files syntax review repair" },
  { page: "approvals", label: "Approvals", keywords: "allowed commands sandbox" },
  { page: "data", label: "Data", keywords: "export bundle cleanup" },
] as const;

/** All of those, which the palette finds by their keywords too. */
export const projectPages: { path: string; label: string; keywords: string }[] = [
  ...tabPages,
  ...settingsSections.map(({ page, label, keywords }) => ({
    path: `settings?page=${page}`,
    label: `Settings › ${label}`,
    keywords,
  })),
];
