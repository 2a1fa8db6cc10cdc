import type { RoomMode } from "../generated/graphql.ts";
import type { Choice } from "../ui/picker.tsx";

export const modes: Record<RoomMode, { label: string; hint: string }> = {
  PEER: { label: "Peer", hint: "Members join in when they have something to add" },
  COORDINATOR: { label: "Coordinator", hint: "The coordinator picks who speaks" },
  DIRECTED: { label: "Directed", hint: "Only those you mention answer, or else the default responder" },
};

export const modeChoices: Choice<RoomMode>[] = Object.entries(modes).map(([value, mode]) => ({
  value: value as RoomMode,
  ...mode,
}));
