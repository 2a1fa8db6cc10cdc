import { createEffect, For, type JSX, onCleanup, onMount, Show } from "solid-js";
import { Portal } from "solid-js/web";
import { paint } from "../colours/paint.ts";
import { drawInTurn } from "../ui/in-turn.ts";
import type { Piece } from "./diff-pieces.ts";
import { type DiffTable, drawTable, type TableOptions } from "./diff-table.ts";

export const LINE_HEIGHT = 20;

interface DiffPieceProps extends TableOptions {
  piece: Piece;
  /** What lies under the diff's lines, by the key of each one's place. */
  notes: { key: string; content: JSX.Element }[];
  /** Is told of its table, and of undefined when that goes. */
  onTable: (table: DiffTable | undefined) => void;
}

/** A few lines of a diff, with their colours and notes. */
export function DiffPiece(props: DiffPieceProps): JSX.Element {
  const table = drawInTurn(() => drawTable(props.piece.file, props));

  return (
    <Show when={table()} keyed fallback={<div style={{ height: `${props.piece.rowCount * LINE_HEIGHT}px` }} />}>
      {(drawn) => <Table {...props} table={drawn} />}
    </Show>
  );
}

function Table(props: DiffPieceProps & { table: DiffTable }): JSX.Element {
  const { table, onTable } = props;

  onMount(() => onTable(table));
  onCleanup(() => onTable(undefined));

  createEffect(() => {
    for (const [cell, place] of table.code) {
      const { colours, offset } = props.piece.coloursAt(place);
      if (colours) paint(cell, colours, { offset, from: offset, to: Number.POSITIVE_INFINITY });
    }
  });

  return (
    <>
      {table.element}
      <For each={props.notes.filter(({ key }) => table.rowOf(key))}>
        {({ key, content }) => <Portal mount={table.slotUnder(key)}>{content}</Portal>}
      </For>
    </>
  );
}
