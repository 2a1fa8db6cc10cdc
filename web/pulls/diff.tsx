import { Key } from "@solid-primitives/keyed";
import ArrowDown from "lucide-solid/icons/arrow-down";
import ArrowUp from "lucide-solid/icons/arrow-up";
import Unfold from "lucide-solid/icons/chevrons-up-down";
import { createEffect, createMemo, For, type JSX, Show } from "solid-js";
import { Portal } from "solid-js/web";
import type { DiffSide } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { counted } from "../ui/format.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
import { drawTable } from "./diff-table.ts";
import { type Place, placeKey } from "./place.ts";

export interface Lines {
  from: number;
  to: number;
}

interface DiffProps {
  patch: string;
  gaps: Lines[];
  split: boolean;
  /** The sides that take comments. */
  sides: DiffSide[];
  /** The line to scroll to. */
  focus: Place | undefined;
  /** The lines that have something under them, which `children` gives. */
  noted: Place[];
  children?: (place: Place) => JSX.Element;
  /** Without it the diff is read-only. */
  onPick?: (place: Place) => void;
  onReveal: (lines: Lines) => void;
}

const STEP_LINES = 20;
const MAX_LINES_AT_ONCE = 500;

/** One slice of one file's diff. */
export function Diff(props: DiffProps): JSX.Element {
  const patch = createMemo(() => props.patch);
  const table = createMemo(() => drawTable(patch(), { split: props.split, sides: props.sides, onPick: props.onPick }));
  const gaps = createMemo(() => props.gaps, [], { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  const gapSlots = createMemo(() => gaps().map((gap) => ({ gap, mount: table().slotForGap(gap.to) })));
  const noted = () => [...new Map(props.noted.map((place) => [placeKey(place), place])).values()];

  // Once for each line asked for, so that revealing more lines does not jump back to it.
  createEffect<string | undefined>((reached) => {
    const row = props.focus && table().rowOf(props.focus);
    const key = props.focus && placeKey(props.focus);
    if (row && key !== reached) queueMicrotask(() => row.scrollIntoView({ block: "center" }));

    return row ? key : undefined;
  });

  return (
    <>
      {table().element}
      <For each={gapSlots()}>
        {({ gap, mount }) => (
          <Portal mount={mount}>
            <Gap gap={gap} onReveal={props.onReveal} />
          </Portal>
        )}
      </For>
      <Key each={noted()} by={placeKey}>
        {(place) => {
          const notes = <Stack gap={2}>{props.children?.({ side: place().side, line: place().line })}</Stack>;

          return <Show when={table().slotUnder(place())}>{(slot) => <Portal mount={slot()}>{notes}</Portal>}</Show>;
        }}
      </Key>
    </>
  );
}

function Gap(props: { gap: Lines; onReveal: (lines: Lines) => void }): JSX.Element {
  const { from, to } = props.gap;
  const count = to - from + 1;
  const hidden = counted(count, "unchanged line");

  return (
    <Row wrap>
      <Show when={count <= MAX_LINES_AT_ONCE} fallback={<Muted>{hidden}</Muted>}>
        <Button look="quiet" icon={Unfold} onClick={() => props.onReveal({ from, to })}>
          Show {hidden}
        </Button>
      </Show>
      <Show when={count > STEP_LINES}>
        <Button look="quiet" icon={ArrowDown} onClick={() => props.onReveal({ from, to: from + STEP_LINES - 1 })}>
          First {STEP_LINES}
        </Button>
        <Button look="quiet" icon={ArrowUp} onClick={() => props.onReveal({ from: to - STEP_LINES + 1, to })}>
          Last {STEP_LINES}
        </Button>
      </Show>
    </Row>
  );
}
