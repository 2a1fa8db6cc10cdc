import { useNavigate } from "@solidjs/router";
import Plus from "lucide-solid/icons/plus";
import { type JSX, Show } from "solid-js";
import { useAddress } from "../../shell/address.ts";
import { useWorkspace } from "../../shell/workspace.tsx";
import { LinkButton } from "../../ui/button.tsx";
import { changeDraft, type Draft } from "./draft.ts";

/** Opens the composer over the current screen, with these changes to a room's draft. */
export function useOpenComposer(): (roomId: string, changes?: Partial<Draft>) => void {
  const address = useAddress();
  const navigate = useNavigate();

  return (roomId, changes = {}) => {
    changeDraft(roomId, changes);
    navigate(address.with({ compose: roomId }));
  };
}

interface NewTaskProps {
  /** General, unless given. */
  roomId?: string;
  label?: string;
  look?: "quiet";
}

export function NewTaskButton(props: NewTaskProps): JSX.Element {
  const address = useAddress();
  const { rooms, projects } = useWorkspace();
  const roomId = () => props.roomId ?? rooms().find(({ kind }) => kind === "GENERAL")?.id;
  const room = () => rooms().find(({ id }) => id === roomId());
  const project = () => projects().find(({ homeRoom }) => homeRoom.id === roomId());

  return (
    <Show when={room()?.actions.sendMessage.open && project()?.actions.startTask.open !== false}>
      <LinkButton look={props.look} icon={Plus} href={address.with({ compose: roomId() })}>
        {props.label ?? "New task"}
      </LinkButton>
    </Show>
  );
}
