import type { RouteDefinition } from "@solidjs/router";
import { RoomScreen } from "../rooms/room-screen.tsx";
import { lazy } from "../ui/lazy.ts";
import { Frame } from "./frame.tsx";
import { Home, NotFound } from "./home.tsx";

export const routes: RouteDefinition[] = [
  { path: "/", component: Home },
  { path: "/welcome", component: lazy(() => import("../onboarding/welcome-screen.tsx")) },
  {
    component: Frame,
    children: [
      { path: "/inbox", component: lazy(() => import("../inbox/inbox-screen.tsx")) },
      { path: "/tasks", component: lazy(() => import("../tasks/task-list-screen.tsx")) },
      { path: "/search", component: lazy(() => import("../search/search-screen.tsx")) },
      { path: "/rooms/new", component: lazy(() => import("../rooms/new-room-screen.tsx")) },
      { path: "/rooms/:id", component: RoomScreen },
      { path: "/rooms/:id/agreements", component: lazy(() => import("../agreements/agreements-screen.tsx")) },
      { path: "/rooms/:id/settings", component: lazy(() => import("../rooms/room-settings-screen.tsx")) },
      { path: "/projects", component: lazy(() => import("../projects/catalog-screen.tsx")) },
      { path: "/projects/create", component: lazy(() => import("../projects/create-project-screen.tsx")) },
      { path: "/projects/new", component: lazy(() => import("../projects/new-project-screen.tsx")) },
      { path: "/projects/:id/:tab?", component: lazy(() => import("../projects/project-screen.tsx")) },
      { path: "/agents", component: lazy(() => import("../agents/agents-screen.tsx")) },
      { path: "/agents/:id", component: lazy(() => import("../agents/agent-screen.tsx")) },
      { path: "/usage", component: lazy(() => import("../usage/usage-screen.tsx")) },
      { path: "/settings/:page?", component: lazy(() => import("../settings/settings-screen.tsx")) },
      { path: "*", component: NotFound },
    ],
  },
];
