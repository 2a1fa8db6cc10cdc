import { createEffect, createSignal, on } from "solid-js";

const [askedRoomId, setAskedRoomId] = createSignal<string | undefined>(undefined, { equals: false });

/** For a form that has posted in a room: if that is open, it goes to its end, as when the user sends a message. */
export function showLatestIn(roomId: string): void {
  setAskedRoomId(roomId);
}

export function onShowLatest(roomId: string, show: () => void): void {
  createEffect(on(askedRoomId, (id) => id === roomId && show(), { defer: true }));
}
