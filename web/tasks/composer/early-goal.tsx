import type { JSX } from "solid-js";
import { TypeAhead } from "../../ui/type-ahead.tsx";
import { changeDraft, draftOf } from "./draft.ts";

/** While the composer loads, what is typed goes to its draft. */
export function EarlyGoal(props: { roomId: string }): JSX.Element {
  return <TypeAhead value={draftOf(props.roomId).goal} onInput={(goal) => changeDraft(props.roomId, { goal })} />;
}
