import ArrowDown from "lucide-solid/icons/arrow-down";
import ArrowUp from "lucide-solid/icons/arrow-up";
import Unfold from "lucide-solid/icons/chevrons-up-down";
import { createEffect, createMemo, createSignal, type JSX, mapArray, on, Show } from "solid-js";
import type { DiffSide } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { counted } from "../ui/format.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
import { VirtualBlocks } from "../ui/virtual-blocks.tsx";
import { DiffPiece, LINE_HEIGHT } from "./diff-piece.tsx";
import { PIECE_LINES, type Piece, piecesOf } from "./diff-pieces.ts";
import { type DiffTable, placeTabStops, stepInGutter } from "./diff-table.ts";
import { type Place, parsePlace, placeKey } from "./place.ts";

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

interface Block {
  key: string;
  line: number;
  piece?: Piece;
  gap?: Lines;
}

const STEP_LINES = 20;
const MAX_LINES_AT_ONCE = 500;

/** One slice of one file's diff. Only the pieces in view are drawn. */
export function Diff(props: DiffProps): JSX.Element {
  const patch = createMemo(() => props.patch);
  const pieces = createMemo(() => piecesOf(patch(), props.split));
  const blocks = createMemo(() => {
    const all: Block[] = [
      ...pieces().map((piece) => ({ key: piece.key, line: piece.hunkStart, piece })),
      ...props.gaps.map((gap) => ({ key: `${gap.from} to ${gap.to}`, line: gap.from, gap })),
    ];

    return new Map(all.sort((a, b) => a.line - b.line).map((block) => [block.key, block]));
  });
  const keys = createMemo(() => [...blocks().keys()]);

  // Notes outlive their piece, so that a comment in the making survives scrolling.
  const noted = createMemo(() => [...new Set(props.noted.map(placeKey))]);
  const notes = createMemo(
    mapArray(noted, (key) => ({ key, content: <Stack gap={2}>{props.children?.(parsePlace(key) as Place)}</Stack> })),
  );

  const focusKey = createMemo(() => props.focus && placeKey(props.focus));
  const focusPiece = createMemo(() => pieces().find(({ places }) => places.has(focusKey() ?? ""))?.key);
  const [tables, setTables] = createSignal(new Map<string, DiffTable | undefined>(), { equals: false });
  const focusRow = createMemo(() =>
    tables()
      .get(focusPiece() ?? "")
      ?.rowOf(focusKey() ?? ""),
  );
  let frame!: HTMLDivElement;

  createEffect(on(tables, () => queueMicrotask(() => placeTabStops(frame))));

  // Once for each line asked for, so that revealing more lines does not jump back to it.
  createEffect<string | undefined>((reached) => {
    const row = focusRow();
    if (!row || focusKey() === reached) return focusKey() === reached ? reached : undefined;

    queueMicrotask(() => row.scrollIntoView({ block: "center" }));

    return focusKey();
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons inside
    <div ref={frame} onKeyDown={(event) => stepInGutter(frame, event)}>
      <VirtualBlocks keys={keys()} blockHeight={PIECE_LINES * LINE_HEIGHT} kept={focusPiece()}>
        {(key) => {
          const { gap, piece } = blocks().get(key) ?? {};
          if (!piece) return gap && <Gap gap={gap} onReveal={props.onReveal} />;

          return (
            <DiffPiece
              piece={blocks().get(key)?.piece ?? piece}
              split={props.split}
              sides={props.sides}
              notes={notes()}
              onPick={props.onPick}
              onTable={(table) => setTables((all) => all.set(key, table))}
            />
          );
        }}
      </VirtualBlocks>
    </div>
  );
}

function Gap(props: { gap: Lines; onReveal: (lines: Lines) => void }): JSX.Element {
  const { from, to } = props.gap;
  const count = to - from + 1;
  const hidden = counted(count, "unchanged line");

  return (
    <div class="diff-gap">
      <Row gap={1} wrap>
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
    </div>
  );
}
