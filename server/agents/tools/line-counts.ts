import { diffLines } from "diff";
import type { ToolResult } from "./tool.ts";

/** An exact diff takes time in the square of this. */
const MAX_DIFFED_CHANGES = 400;

type LineCounts = NonNullable<ToolResult["edit"]>;

export function countChangedLines(before: string, after: string): LineCounts {
  const changes = before && after ? diffLines(before, after, { maxEditLength: MAX_DIFFED_CHANGES }) : undefined;

  if (!changes) {
    return countIgnoringOrder(before, after);
  }

  return {
    additions: sum(changes.map((change) => (change.added ? change.count : 0))),
    deletions: sum(changes.map((change) => (change.removed ? change.count : 0))),
  };
}

/** Takes linear time, and differs from a diff only in not counting lines that moved. */
function countIgnoringOrder(before: string, after: string): LineCounts {
  const surplus = new Map<string, number>();

  function tally(text: string, step: number): void {
    for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      surplus.set(line, (surplus.get(line) ?? 0) + step);
    }
  }

  tally(after, 1);
  tally(before, -1);

  const counts = [...surplus.values()];

  return {
    additions: sum(counts.map((count) => Math.max(count, 0))),
    deletions: sum(counts.map((count) => Math.max(-count, 0))),
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
