import { Navigate } from "@solidjs/router";
import Compass from "lucide-solid/icons/compass";
import type { JSX } from "solid-js";
import { lastRoomId } from "../rooms/last-room.ts";
import { LinkButton } from "../ui/button.tsx";
import { Empty } from "../ui/feedback.tsx";
import { Screen } from "./screen.tsx";
import { useWorkspace } from "./workspace.tsx";

/** Leads to what is left of the set-up, or else to the room that was open last. */
export function Home(): JSX.Element {
  const { status, rooms, projects } = useWorkspace();
  const room = rooms().find(({ id }) => id === lastRoomId()) ?? projects()[0]?.homeRoom;
  const ready = status().defaultModel && projects().length > 0;

  return <Navigate href={ready && room ? `/rooms/${room.id}` : "/welcome"} />;
}

export function NotFound(): JSX.Element {
  return (
    <Screen icon={Compass} title="Not found">
      <Empty icon={Compass} title="Nothing lives at this address">
        <LinkButton href="/">Back to the workspace</LinkButton>
      </Empty>
    </Screen>
  );
}
