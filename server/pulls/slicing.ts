import type { DiffRow } from "../../git-engine/diff-rows.ts";
import { limits } from "../limits.ts";
import type { Side } from "../tables/comments.ts";

export interface LinePlace {
  side: Side;
  line: number;
}

/** Both ends are included. */
export interface LineRange {
  side: Side;
  from: number;
  to: number;
}

export interface SliceRequest {
  /** Counted from 0. */
  slice?: number | null;
  /** Without `slice`, asks for the slice that holds this line. */
  at?: LinePlace | null;
  /** Unchanged lines to show besides those around each change. */
  reveal?: LineRange[] | null;
}

export interface Slice {
  slice: number;
  sliceCount: number;
  /** Runs of neighbouring rows. */
  hunks: DiffRow[][];
  /** The unchanged lines left out, by their numbers after the change. */
  gaps: { from: number; to: number }[];
}

const CONTEXT_LINES = 3;

/**
 * Takes all of a file's rows in order, and keeps one slice of them. Slices are cut by the changes alone, so that
 * revealing lines never moves a line to another slice.
 */
export function openSlicer({ slice, at, reveal }: SliceRequest): { add(row: DiffRow): void; finish(): Slice } {
  const upcoming: DiffRow[] = [];
  let contextLeft = 0;

  let current = { slice: 0, hunks: [], gaps: [] } as Omit<Slice, "sliceCount">;
  let size = { lines: 0, chars: 0 };
  let inHunk = false;
  let wanted = slice ?? (at ? null : 0);
  let kept: typeof current | undefined;

  function place(row: DiffRow, nearChange: boolean): void {
    if (nearChange) {
      if (size.lines >= limits.maxSliceLines || size.chars >= limits.maxSliceChars) startSlice();
      size = { lines: size.lines + 1, chars: size.chars + row.text.length };
    }

    if (wanted === null && at && lies(row, { side: at.side, from: at.line, to: at.line })) wanted = current.slice;
    if (wanted !== null && wanted !== current.slice) return;

    const shown = nearChange || (reveal ?? []).some((range) => lies(row, range));
    const lastGap = current.gaps.at(-1);

    if (shown && inHunk) current.hunks.at(-1)?.push(row);
    else if (shown) current.hunks.push([row]);
    else if (lastGap && !inHunk) lastGap.to = row.after;
    else current.gaps.push({ from: row.after, to: row.after });

    inHunk = shown;
  }

  function startSlice(): void {
    if (wanted === current.slice || (wanted === null && current.slice === 0)) kept = current;

    current = { slice: current.slice + 1, hunks: [], gaps: [] };
    size = { lines: 0, chars: 0 };
    inHunk = false;
  }

  return {
    add(row) {
      if (row.sign !== " ") {
        for (const earlier of upcoming.splice(0)) place(earlier, true);
        place(row, true);
        contextLeft = CONTEXT_LINES;
      } else if (contextLeft > 0) {
        place(row, true);
        contextLeft -= 1;
      } else {
        upcoming.push(row);
        for (const earlier of upcoming.splice(0, upcoming.length - CONTEXT_LINES)) place(earlier, false);
      }
    },
    finish() {
      for (const earlier of upcoming.splice(0)) place(earlier, false);

      return { ...(wanted === current.slice ? current : (kept ?? current)), sliceCount: current.slice + 1 };
    },
  };
}

function lies(row: DiffRow, { side, from, to }: LineRange): boolean {
  const line = side === "BEFORE" ? row.before : row.after;

  return row.sign !== (side === "BEFORE" ? "+" : "-") && line >= from && line <= to;
}
