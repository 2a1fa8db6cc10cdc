import type { DiffSide } from "../generated/graphql.ts";

export interface Place {
  side: DiffSide;
  line: number;
}

/** A line as the address names it: "12", or "-12" before the change. */
export function placeKey({ side, line }: Place): string {
  return side === "BEFORE" ? `-${line}` : `${line}`;
}

export function parsePlace(key: string | undefined): Place | undefined {
  if (!key || !/^-?[1-9]\d{0,8}$/.test(key)) return undefined;

  return { side: key.startsWith("-") ? "BEFORE" : "AFTER", line: Math.abs(Number(key)) };
}

/** The changes to the address that show a file of the diff, at a line if one is given. */
export function showing(file: string | undefined, place?: Place): Record<string, string | undefined> {
  return { file, line: place && placeKey(place), part: undefined };
}

/** The slice that an address's part stands for. Parts count from 1, and slices from 0. */
export function parsePart(part: string | undefined): number | undefined {
  return part && /^[1-9]\d{0,8}$/.test(part) ? Number(part) - 1 : undefined;
}
