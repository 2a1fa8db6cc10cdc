import { useParams } from "@solidjs/router";
import Bot from "lucide-solid/icons/bot";
import ChartColumn from "lucide-solid/icons/chart-column";
import Eraser from "lucide-solid/icons/eraser";
import Inbox from "lucide-solid/icons/inbox";
import Keyboard from "lucide-solid/icons/keyboard";
import Library from "lucide-solid/icons/library";
import ListChecks from "lucide-solid/icons/list-checks";
import Pause from "lucide-solid/icons/pause";
import Pin from "lucide-solid/icons/pin";
import Play from "lucide-solid/icons/play";
import Plus from "lucide-solid/icons/plus";
import Search from "lucide-solid/icons/search";
import Settings from "lucide-solid/icons/settings";
import SunMoon from "lucide-solid/icons/sun-moon";
import type { Accessor } from "solid-js";
import { connectionStatus, pause, resume } from "../api/connection.ts";
import { settingsPages } from "../settings/pages.ts";
import { setTheme, type Theme, theme } from "../settings/theme.ts";
import { useNewTaskAddress } from "../shell/new-task.ts";
import { setOverlay } from "../shell/overlay.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import type { Entry } from "./entry.ts";
import { openOffers } from "./offers.ts";
import { useProjectInView } from "./places.ts";

type Action = Omit<Entry, "key">;

const screens: Action[] = [
  { icon: Inbox, label: "Inbox", keywords: "approve merge", target: "/inbox" },
  { icon: Play, label: "Running requests", target: "/inbox?show=running" },
  { icon: ListChecks, label: "All tasks", target: "/tasks" },
  { icon: Library, label: "All projects", target: "/projects" },
  { icon: Search, label: "Search messages", target: "/search" },
  { icon: Bot, label: "Agents", target: "/agents" },
  { icon: ChartColumn, label: "Usage", keywords: "cost tokens budget", target: "/usage" },
  { icon: Settings, label: "Settings", target: "/settings" },
];

const settings: Action[] = settingsPages.map(({ path, label, keywords }) => ({
  icon: Settings,
  label: `Settings › ${label}`,
  keywords,
  target: `/settings/${path}`,
}));

const creations: Action[] = [
  { icon: Plus, label: "New room", target: "/rooms/new" },
  { icon: Plus, label: "Add a repository", target: "/projects/new" },
  { icon: Plus, label: "New project", target: "/projects/create" },
  { icon: Plus, label: "New agent", target: "/agents/new" },
];

const themes: Theme[] = ["light", "dark", "system"];

/** What can be done from here, the most common first. */
export function useActions(): Accessor<Entry[]> {
  const params = useParams();
  const { rooms } = useWorkspace();
  const projectInView = useProjectInView();
  const newTaskAddress = useNewTaskAddress();

  function inRoom(): Action[] {
    const room = rooms().find(({ id }) => id === params.id);
    if (!room) return [];

    return [
      { icon: Search, label: "Search this room", hint: room.name, target: `/search?room=${room.id}` },
      { icon: Pin, label: "Agreements", hint: room.name, target: `/rooms/${room.id}/agreements` },
      { icon: Settings, label: "Room settings and members", hint: room.name, target: `/rooms/${room.id}/settings` },
    ];
  }

  function inProject(): Action[] {
    const project = projectInView();
    if (!project) return [];

    return [{ icon: Plus, label: "New issue", hint: project.name, target: `/projects/${project.id}/issues?issue=new` }];
  }

  const actions = (): Action[] => [
    { icon: Plus, label: "New task", target: newTaskAddress() },
    ...screens,
    ...openOffers().map((offer) => ({ ...offer, hint: "The open task" })),
    ...inRoom(),
    ...inProject(),
    ...creations,
    {
      icon: Eraser,
      label: "Clean up worktrees",
      keywords: "cleanup disk space",
      target: "/settings/data?cleanup=open",
    },
    connectionStatus() === "paused"
      ? { icon: Play, label: "Resume live updates", target: resume }
      : { icon: Pause, label: "Pause live updates", target: pause },
    ...themes
      .filter((other) => other !== theme())
      .map((other) => ({ icon: SunMoon, label: `Use the ${other} theme`, target: () => setTheme(other) })),
    { icon: Keyboard, label: "Keyboard shortcuts", keywords: "help", target: () => setOverlay("shortcuts") },
    ...settings,
  ];

  return () => actions().map((action) => ({ key: action.label, ...action }));
}
