import { createMemo, For, type JSX } from "solid-js";
import { Unseen } from "../ui/status.tsx";
import { useWorkspace } from "./workspace.tsx";

/** Tells a screen reader when a gate, or anything else that needs the user, opens in any room. */
export function Announcer(): JSX.Element {
  const { rooms } = useWorkspace();

  const attention = createMemo<{ counts: Map<string, number>; news: { name: string }[] }>((before) => {
    const waiting = rooms().filter(({ attentionCount }) => attentionCount > 0);
    const risen = waiting.filter(({ id, attentionCount }) => before && attentionCount > (before.counts.get(id) ?? 0));

    return {
      counts: new Map(waiting.map(({ id, attentionCount }) => [id, attentionCount])),
      // New objects make new elements, so that the same words are spoken again.
      news: risen.length > 0 ? risen.map(({ name }) => ({ name })) : (before?.news ?? []),
    };
  });

  // An open dialog hides all outside itself from screen readers, except what has this mark.
  return (
    <div aria-live="polite" data-react-aria-top-layer="true">
      <For each={attention().news}>{({ name }) => <Unseen>A request in {name} awaits you.</Unseen>}</For>
    </div>
  );
}
