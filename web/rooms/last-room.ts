import { createStored } from "../ui/stored.ts";

export const [lastRoomId, setLastRoomId] = createStored("last-room", "");
