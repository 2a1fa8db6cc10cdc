import { html } from "diff2html";
import type { DiffFile } from "diff2html/lib-esm/types";
import type { DiffSide } from "../generated/graphql.ts";
import "./diff.css";
import { type Place, placeKey } from "./place.ts";

/** diff2html's markup, with room made in it for Solid's. */
export interface DiffTable {
  element: HTMLTableElement;
  /** The cells that hold code, by the line that each shows. */
  code: Map<HTMLElement, Place>;
  rowOf(key: string): HTMLElement | undefined;
  /** Under a line that it shows. Made on first use. */
  slotUnder(key: string): HTMLElement;
}

export interface TableOptions {
  split: boolean;
  /** The sides whose line numbers are buttons, if there is an `onPick`. */
  sides: DiffSide[];
  onPick?: (place: Place) => void;
}

const gutters = {
  split: { BEFORE: ".d2h-code-side-linenumber:first-child", AFTER: ".d2h-code-side-linenumber:not(:first-child)" },
  unified: { BEFORE: ".line-num1", AFTER: ".line-num2" },
};

// Without these the first row sets the widths.
const UNIFIED_COLUMNS = '<colgroup><col class="diff-gutters"><col></colgroup>';

export function drawTable(file: DiffFile, { split, sides, onPick }: TableOptions): DiffTable {
  const element = draw(file, split);
  const rows = new Map<string, HTMLElement>();
  const slots = new Map<string, HTMLElement>();
  const code = new Map<HTMLElement, Place>();

  for (const side of ["BEFORE", "AFTER"] as const) {
    for (const gutter of element.querySelectorAll(gutters[split ? "split" : "unified"][side])) {
      const place = { side, line: Number(gutter.textContent) };
      const cell = gutter.closest("td");
      if (!place.line || !cell?.parentElement) continue;

      rows.set(placeKey(place), cell.parentElement);
      code.set(cell.nextElementSibling as HTMLElement, place);
      if (onPick && sides.includes(side)) gutter.replaceChildren(lineButton(place, onPick));
    }
  }

  return {
    element,
    code,
    rowOf: (key) => rows.get(key),
    slotUnder(key) {
      const slot = slots.get(key) ?? newSlot(rows.get(key), split);
      slots.set(key, slot);

      return slot;
    },
  };
}

function newSlot(line: HTMLElement | undefined, split: boolean): HTMLElement {
  const row = document.createElement("tr");
  const cell = row.insertCell();
  const slot = cell.appendChild(document.createElement("div"));

  cell.colSpan = split ? 4 : 2;
  slot.className = "diff-slot";
  line?.after(row);

  return slot;
}

/** The table alone, without the wrappers and white space that would treble its nodes. */
function draw(file: DiffFile, split: boolean): HTMLTableElement {
  const drawn = document.createElement("div");
  drawn.innerHTML = html([file], {
    outputFormat: split ? "side-by-side" : "line-by-line",
    wrapLines: true,
    matching: "lines",
    // Finding the changed words takes quadratic time in a line's length.
    maxLineLengthHighlight: 400,
    drawFileList: false,
  });

  const table = drawn.querySelector("table") as HTMLTableElement;
  table.querySelector("tr:has(> .d2h-info)")?.remove();
  if (!split) table.insertAdjacentHTML("afterbegin", UNIFIED_COLUMNS);

  for (const parent of [table, ...table.querySelectorAll("colgroup, tbody, tr, .d2h-code-linenumber")])
    parent.replaceChildren(...parent.children);

  for (const content of table.querySelectorAll(".d2h-code-line-ctn")) {
    const cell = content.closest("td") as HTMLElement;
    cell.dataset.sign = content.previousElementSibling?.textContent ?? "";
    cell.replaceChildren(...content.childNodes);
  }

  return table;
}

function lineButton(place: Place, onPick: (place: Place) => void): HTMLButtonElement {
  const button = document.createElement("button");
  const label = `Comment on line ${place.line}${place.side === "BEFORE" ? " before the change" : ""}`;

  button.type = "button";
  button.className = "diff-line";
  button.textContent = String(place.line);
  button.title = label;
  button.ariaLabel = label;
  button.tabIndex = -1;
  button.dataset.side = place.side;
  button.addEventListener("click", () => onPick(place));

  return button;
}

const gutterIn = (diff: HTMLElement, side: string | undefined) => [
  ...diff.querySelectorAll<HTMLElement>(`.diff-line[data-side="${side}"]`),
];

/** A gutter is one stop for Tab, or getting past a diff would take a thousand presses. */
export function placeTabStops(diff: HTMLElement): void {
  for (const side of ["BEFORE", "AFTER"]) {
    for (const [index, button] of gutterIn(diff, side).entries()) button.tabIndex = index === 0 ? 0 : -1;
  }
}

/** The arrow keys move along a gutter. */
export function stepInGutter(diff: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const button = event.target as HTMLElement;
  if (step === undefined || !button.matches(".diff-line")) return;

  const buttons = gutterIn(diff, button.dataset.side);
  const next = buttons[buttons.indexOf(button) + step];

  // Where the gutter's next line is not drawn yet, the key scrolls towards it.
  if (!next) return;

  event.preventDefault();
  next.focus();
}
