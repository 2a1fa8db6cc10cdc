import { Key } from "@solid-primitives/keyed";
import { createMemo, Index, type JSX } from "solid-js";
import type { ActivityRowFragment } from "../generated/graphql.ts";
import { NearView } from "../ui/near-view.tsx";
import { ActivityRow } from "./activity-row.tsx";

const GROUP_ROWS = 8;
const ROW_HEIGHT = 24;

/** A run's steps. In a `long` list, only those near the view exist. A virtual list cannot follow a reversed column. */
export function ActivityRows(props: { activities: ActivityRowFragment[]; long: boolean; held: boolean }): JSX.Element {
  const groups = createMemo(() => [
    ...Map.groupBy(props.activities, (_, index) => Math.floor(index / GROUP_ROWS)).values(),
  ]);

  return (
    <Index each={groups()}>
      {(group) => (
        <NearView always={!props.long} height={group().length * ROW_HEIGHT}>
          <Key each={group()} by="id">
            {(activity) => <ActivityRow activity={activity()} held={props.held} />}
          </Key>
        </NearView>
      )}
    </Index>
  );
}
