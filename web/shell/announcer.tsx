import { createEffect, createMemo, createSignal, For, type JSX, on } from "solid-js";
import { latestEvent } from "../api/connection.ts";
import { Unseen } from "../ui/status.tsx";
import { useWorkspace } from "./workspace.tsx";

/** Tells a screen reader when a gate, or anything else that needs the user, opens in any room. */
export function Announcer(): JSX.Element {
  const { rooms } = useWorkspace();
  const waiting = createMemo(() => rooms().filter(({ attentionCount }) => attentionCount > 0));
  const [news, setNews] = createSignal<{ name: string }[]>([]);

  function announce(where: { name: string }[]): void {
    // New objects make new elements, so that the same words are spoken again.
    if (where.length > 0) setNews(where.map(({ name }) => ({ name })));
  }

  createEffect(
    on(waiting, (now, before = now) => {
      const counts = new Map(before.map(({ id, attentionCount }) => [id, attentionCount]));

      announce(now.filter(({ id, attentionCount }) => attentionCount > (counts.get(id) ?? 0)));
    }),
  );

  // A request counts once, so its second gate raises no count.
  createEffect(
    on(
      latestEvent,
      (event) => event?.kind === "gate.created" && announce(waiting().filter(({ id }) => id === event.room?.id)),
      { defer: true },
    ),
  );

  // An open dialog hides all outside itself from screen readers, except what has this mark.
  return (
    <div aria-live="polite" data-react-aria-top-layer="true">
      <For each={news()}>{({ name }) => <Unseen>A request in {name} awaits you.</Unseen>}</For>
    </div>
  );
}
