/** The pages of Settings, each at /settings/:path. It opens on the first. The palette finds them by their keywords. */
export const settingsPages = [
  { path: "models", label: "Models", keywords: "connect provider key price" },
  { path: "work", label: "Work", keywords: "default model limits discussion participation" },
  { path: "sandbox", label: "Sandbox", keywords: "hosts network commands" },
  { path: "tools", label: "Tools", keywords: "mcp servers skills" },
  { path: "api", label: "API", keywords: "tokens graphiql" },
  { path: "preferences", label: "Preferences", keywords: "appearance editor desktop notifications" },
  { path: "data", label: "Data", keywords: "folder export backup" },
] as const;

export type SettingsPath = (typeof settingsPages)[number]["path"];
