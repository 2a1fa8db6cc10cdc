import { Key } from "@solid-primitives/keyed";
import { createMemo, createSignal, Index, type JSX, onCleanup, type ParentProps, Show } from "solid-js";
import type { ActivityRowFragment } from "../generated/graphql.ts";
import { ActivityRow } from "./activity-row.tsx";

const GROUP_ROWS = 8;
const ROW_HEIGHT = 24;

/** A run's steps. In a `long` list, only those near the view exist. */
export function ActivityRows(props: { activities: ActivityRowFragment[]; long: boolean; held: boolean }): JSX.Element {
  const groups = createMemo(() => [
    ...Map.groupBy(props.activities, (_, index) => Math.floor(index / GROUP_ROWS)).values(),
  ]);

  return (
    <Index each={groups()}>
      {(group) => (
        <NearView always={!props.long} guessedHeight={group().length * ROW_HEIGHT}>
          <Key each={group()} by="id">
            {(activity) => <ActivityRow activity={activity()} held={props.held} />}
          </Key>
        </NearView>
      )}
    </Index>
  );
}

/** A virtual list cannot follow a reversed column, so each group leaves its height behind instead. */
function NearView(props: ParentProps<{ always: boolean; guessedHeight: number }>): JSX.Element {
  const [isNear, setNear] = createSignal(props.always);
  const [height, setHeight] = createSignal<number>();
  const isDrawn = () => props.always || isNear();

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting, boundingClientRect } of entries) {
        if (isDrawn()) setHeight(boundingClientRect.height);

        // What the user has opened, or is at, stays.
        setNear(isIntersecting || target.matches(":has([open]), :focus-within"));
      }
    },
    { scrollMargin: "200px" } as IntersectionObserverInit,
  );
  onCleanup(() => observer.disconnect());

  return (
    <div
      ref={(element) => observer.observe(element)}
      style={{ height: isDrawn() ? undefined : `${height() ?? props.guessedHeight}px` }}
    >
      <Show when={isDrawn()}>{props.children}</Show>
    </div>
  );
}
