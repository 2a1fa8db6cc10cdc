import { parse } from "diff2html";
import type { DiffBlock, DiffFile, DiffLine } from "diff2html/lib-esm/types";
import type { Accessor } from "solid-js";
import { type Colours, findColours } from "../colours/paint.ts";
import { type Place, placeKey } from "./place.ts";

/** A few neighbouring lines of a diff, which are drawn together. */
export interface Piece {
  /** The same for the same lines. */
  key: string;
  /** Where its hunk begins, after the change. */
  hunkStart: number;
  /** Its lines, as a diff of their own. */
  file: DiffFile;
  rowCount: number;
  /** The keys of its lines' places, on both sides. */
  places: Set<string>;
  /** The colours of the hunk's side that has this line, and where in that side the line begins. */
  coloursAt(place: Place): { colours: Colours | undefined; offset: number };
}

export const PIECE_LINES = 8;

/** A change is kept in one piece up to this length, since only there are its changed words marked. */
const MAX_CHANGE_LINES = 20;

export function piecesOf(patch: string, split: boolean): Piece[] {
  // To Git a lone carriage return ends no line, and the numbers must be Git's.
  const [file] = parse(patch.replace(/\r(?!\n)/g, "␍"));
  if (!file) return [];

  return file.blocks.flatMap((hunk) => {
    const sides = { BEFORE: sideOf(file.oldName, hunk, "oldNumber"), AFTER: sideOf(file.newName, hunk, "newNumber") };

    return cut(hunk.lines, split).map((lines) => {
      const places = new Set(lines.flatMap(placesOf).map(placeKey));

      return {
        key: `${split}:${[...places].join()}`,
        hunkStart: hunk.newStartLine,
        file: { ...file, blocks: [{ ...hunk, lines }] },
        rowCount: split ? Math.max(countOf(lines, "oldNumber"), countOf(lines, "newNumber")) : lines.length,
        places,
        coloursAt: ({ side, line }) => sides[side](line),
      };
    });
  });
}

function countOf(lines: DiffLine[], number: "oldNumber" | "newNumber"): number {
  return lines.filter((line) => line[number]).length;
}

function placesOf({ oldNumber, newNumber }: DiffLine): Place[] {
  return [
    ...(oldNumber ? [{ side: "BEFORE", line: oldNumber } as const] : []),
    ...(newNumber ? [{ side: "AFTER", line: newNumber } as const] : []),
  ];
}

/** A side is coloured as one text, so that a comment keeps its colour from piece to piece. */
function sideOf(path: string, hunk: DiffBlock, number: "oldNumber" | "newNumber") {
  const offsets = new Map<number | undefined, number>();
  let text = "";
  let colours: Accessor<Colours | undefined> | undefined;

  for (const line of hunk.lines.filter((one) => one[number])) {
    offsets.set(line[number], text.length);
    text += `${line.content.slice(1)}\n`;
  }

  return (line: number) => {
    colours ??= findColours(path, text);

    return { colours: colours(), offset: offsets.get(line) ?? 0 };
  };
}

function cut(lines: DiffLine[], split: boolean): DiffLine[][] {
  const pieces: DiffLine[][] = [];

  for (const run of runsOf(lines)) {
    const last = pieces.at(-1);

    if (run.length > MAX_CHANGE_LINES) pieces.push(...cutChange(run, split));
    else if (last && last.length + run.length <= PIECE_LINES) last.push(...run);
    else pieces.push(run);
  }

  return pieces;
}

/** Each unchanged line by itself, and changed lines together with their neighbours. */
function runsOf(lines: DiffLine[]): DiffLine[][] {
  const runs: DiffLine[][] = [];
  const isChanged = (line: DiffLine | undefined) => line && !(line.oldNumber && line.newNumber);

  for (const [index, line] of lines.entries()) {
    if (isChanged(line) && isChanged(lines[index - 1])) runs.at(-1)?.push(line);
    else runs.push([line]);
  }

  return runs;
}

/** Side by side, the old lines stay beside the new ones. */
function cutChange(lines: DiffLine[], split: boolean): DiffLine[][] {
  const [before, after] = [
    inGroups(lines.filter((one) => one.oldNumber)),
    inGroups(lines.filter((one) => one.newNumber)),
  ];
  if (!split) return [...before, ...after];

  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [
    ...(before[index] ?? []),
    ...(after[index] ?? []),
  ]);
}

function inGroups(lines: DiffLine[]): DiffLine[][] {
  return [...Map.groupBy(lines, (_, index) => Math.floor(index / PIECE_LINES)).values()];
}
