import { Diff2HtmlUI } from "diff2html/lib-esm/ui/js/diff2html-ui-base.js";
import type { DiffSide } from "../generated/graphql.ts";
import { highlighter } from "../markdown/highlight.ts";
import "./diff.css";
import { type Place, placeKey } from "./place.ts";

/** diff2html's markup, with room made in it for Solid's. */
export interface DiffTable {
  element: HTMLElement;
  rowOf(place: Place): HTMLElement | undefined;
  /** Made on first use. Undefined for a line that is not shown. */
  slotUnder(place: Place): HTMLElement | undefined;
  /** Where the hidden lines lie that end at this one. */
  slotForGap(lastLine: number): HTMLElement;
}

interface TableOptions {
  split: boolean;
  /** The sides whose line numbers are buttons. */
  sides: DiffSide[];
  onPick?: (place: Place) => void;
}

const gutters = {
  split: { BEFORE: ".d2h-code-side-linenumber:first-child", AFTER: ".d2h-code-side-linenumber:not(:first-child)" },
  unified: { BEFORE: ".line-num1", AFTER: ".line-num2" },
};

export function drawTable(patch: string, { split, sides, onPick }: TableOptions): DiffTable {
  const element = draw(patch, split);
  const rows = new Map<string, HTMLElement>();
  const slots = new Map<string, HTMLElement>();

  for (const side of sides) {
    const buttons = [...element.querySelectorAll(gutters[split ? "split" : "unified"][side])].flatMap((cell) => {
      const place = { side, line: Number(cell.textContent) };
      const row = cell.closest("tr");
      if (!place.line || !row) return [];

      rows.set(placeKey(place), row);
      if (!onPick) return [];

      const button = lineButton(place, onPick);
      cell.replaceChildren(button);

      return button;
    });
    joinByArrows(buttons);
  }

  function newSlot(className: string, insert: (row: HTMLElement) => void): HTMLElement {
    const row = document.createElement("tr");
    const cell = row.insertCell();
    const slot = cell.appendChild(document.createElement("div"));
    cell.colSpan = split ? 4 : 2;
    slot.className = className;
    insert(row);

    return slot;
  }

  // Without these the first row sets the widths, and it may be a slot that spans both columns.
  if (!split) element.querySelector("table")?.insertAdjacentHTML("afterbegin", UNIFIED_COLUMNS);

  return {
    element,
    rowOf: (place) => rows.get(placeKey(place)),
    slotUnder(place) {
      const key = placeKey(place);
      const line = rows.get(key);
      if (line && !slots.has(key))
        slots.set(
          key,
          newSlot("diff-slot", (row) => line.after(row)),
        );

      return slots.get(key);
    },
    slotForGap(lastLine) {
      const next = rows.get(placeKey({ side: "AFTER", line: lastLine + 1 }));
      const end = element.querySelector("tbody") ?? element;

      return newSlot("diff-gap", (row) => (next ? next.before(row) : end.append(row)));
    },
  };
}

const UNIFIED_COLUMNS = '<colgroup><col class="diff-gutters"><col></colgroup>';

function draw(patch: string, split: boolean): HTMLElement {
  const element = document.createElement("div");
  if (patch === "") {
    element.innerHTML = '<table class="d2h-diff-table"><tbody></tbody></table>';
    return element;
  }

  const options = {
    outputFormat: split ? "side-by-side" : "line-by-line",
    wrapLines: true,
    matching: "lines",
    // Finding the changed words takes quadratic time in a line's length.
    maxLineLengthHighlight: 400,
    drawFileList: false,
    fileListToggle: false,
    fileContentToggle: false,
    stickyFileHeaders: false,
    synchronisedScroll: false,
    smartSelection: false,
  } as const;

  // To Git a lone carriage return ends no line, and the numbers must be Git's.
  new Diff2HtmlUI(element, patch.replace(/\r(?!\n)/g, "␍"), options, highlighter).draw();

  return element;
}

function lineButton(place: Place, onPick: (place: Place) => void): HTMLButtonElement {
  const button = document.createElement("button");
  const label = `Comment on line ${place.line}${place.side === "BEFORE" ? " before the change" : ""}`;

  button.type = "button";
  button.className = "diff-line";
  button.textContent = String(place.line);
  button.title = label;
  button.ariaLabel = label;
  button.addEventListener("click", () => onPick(place));

  return button;
}

/** A gutter is one stop for Tab, or getting past a diff would take a thousand presses. */
function joinByArrows(buttons: HTMLButtonElement[]): void {
  for (const [index, button] of buttons.entries()) {
    button.tabIndex = index === 0 ? 0 : -1;
    button.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step === undefined) return;

      event.preventDefault();
      buttons[index + step]?.focus();
    });
  }
}
