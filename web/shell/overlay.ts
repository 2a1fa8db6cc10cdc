import { createSignal } from "solid-js";

/** What lies over the whole workspace. It has no URL, so that Back never opens it again. */
export const [overlay, setOverlay] = createSignal<"palette" | "shortcuts">();
