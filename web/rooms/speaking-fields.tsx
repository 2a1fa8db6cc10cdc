import type { JSX } from "solid-js";
import type { RoomMode } from "../generated/graphql.ts";
import { Muted, Stack } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { modeChoices, modes } from "./modes.ts";

interface SpeakingProps {
  mode: RoomMode;
  onMode: (mode: RoomMode) => void;
  speakers: { id: string; name: string }[];
  responderId: string | null;
  onResponder: (id: string | null) => void;
}

const automatic = { value: "automatic", label: "Automatic", hint: "The coordinator, or else the first member" };

/** Who speaks in a room: its mode and its default responder. */
export function SpeakingFields(props: SpeakingProps): JSX.Element {
  return (
    <>
      <Stack gap={1}>
        <Picker label="Mode" choices={modeChoices} value={props.mode} onChange={props.onMode} />
        <Muted>{modes[props.mode].hint}. A topic keeps the mode that it began in.</Muted>
      </Stack>
      <Stack gap={1}>
        <Picker
          label="Default responder"
          choices={[automatic, ...props.speakers.map(({ id, name }) => ({ value: id, label: name }))]}
          value={props.responderId ?? automatic.value}
          onChange={(value) => props.onResponder(value === automatic.value ? null : value)}
        />
        <Muted>Answers when you mention nobody.</Muted>
      </Stack>
    </>
  );
}
