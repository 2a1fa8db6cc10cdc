import Hash from "lucide-solid/icons/hash";
import { type JSX, type ParentProps, Show } from "solid-js";
import type { ProjectChoiceFragment } from "../generated/graphql.ts";
import { Room } from "../rooms/room-screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { LinkButton } from "../ui/button.tsx";
import { FilterBar } from "../ui/filters.tsx";

/** A project's Chat tab: its home room, without the room's own title bar. */
export default function ProjectChat(props: { project: ProjectChoiceFragment }): JSX.Element {
  const { rooms } = useWorkspace();

  return (
    <>
      <FilterBar>
        <LinkButton look="quiet" icon={Hash} href={`/rooms/${props.project.homeRoom.id}`}>
          Open room
        </LinkButton>
        <Show when={rooms().find(({ kind }) => kind === "GENERAL")}>
          {(general) => (
            <LinkButton look="quiet" icon={Hash} href={`/rooms/${general().id}`}>
              All projects' activity
            </LinkButton>
          )}
        </Show>
      </FilterBar>
      <Room id={props.project.homeRoom.id} frame={(room: ParentProps) => <>{room.children}</>} />
    </>
  );
}
