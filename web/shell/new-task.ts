import { useParams } from "@solidjs/router";
import type { Accessor } from "solid-js";
import { useAddress } from "./address.ts";
import { useWorkspace } from "./workspace.tsx";

/** The address of the task composer for the room or project in view, or else for General. */
export function useNewTaskAddress(): Accessor<string> {
  const address = useAddress();
  const params = useParams();
  const { rooms, projects } = useWorkspace();

  return () => {
    const inView = projects().find(({ id }) => id === params.id)?.homeRoom.id ?? params.id;
    const open = rooms().filter(({ actions }) => actions.sendMessage.open);
    const room = open.find(({ id }) => id === inView) ?? open.find(({ kind }) => kind === "GENERAL");

    return address.with({ compose: room?.id, menu: undefined });
  };
}
