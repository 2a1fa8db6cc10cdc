export interface Linked {
  id: string;
  /** What it builds on. Ids that are not among the tasks are left out of the picture. */
  after: string[];
}

export interface Cell {
  column: number;
  row: number;
}

interface Layout {
  /** Only the tasks that have a line to or from them. */
  cells: Map<string, Cell>;
  /** Each runs from a task, through an empty cell in every column between, to one that builds on it. */
  lines: Cell[][];
  columns: number;
  rows: number;
}

/** Puts each task one column after the last that it builds on. Tasks come after their dependencies, as they were made. */
export function layOut(tasks: Linked[]): Layout {
  const known = new Set(tasks.map(({ id }) => id));
  const builtOn = new Set(tasks.flatMap(({ after }) => after));
  const cells = new Map<string, Cell>();
  const passages = new Map<string, Cell>();
  const heights: number[] = [];
  const lines: Cell[][] = [];

  function take(column: number): Cell {
    const row = heights[column] ?? 0;
    heights[column] = row + 1;

    return { column, row };
  }

  // Lines from one task share their way through a column.
  function passage(from: Cell, column: number): Cell {
    const key = `${from.column} ${from.row} ${column}`;
    const cell = passages.get(key) ?? take(column);
    passages.set(key, cell);

    return cell;
  }

  for (const { id, after } of tasks) {
    if (!builtOn.has(id) && !after.some((other) => known.has(other))) continue;

    const sources = after.flatMap((other) => cells.get(other) ?? []);
    const cell = take(Math.max(-1, ...sources.map(({ column }) => column)) + 1);
    cells.set(id, cell);

    for (const from of sources) {
      const between = Array.from({ length: cell.column - from.column - 1 }, (_, step) => from.column + step + 1);
      lines.push([from, ...between.map((column) => passage(from, column)), cell]);
    }
  }

  return { cells, lines, columns: heights.length, rows: Math.max(0, ...heights) };
}
