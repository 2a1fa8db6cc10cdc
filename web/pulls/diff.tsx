import { Diff2HtmlUI } from "diff2html/lib-esm/ui/js/diff2html-ui-base.js";
import { createMemo, For, type JSX } from "solid-js";
import { Portal } from "solid-js/web";
import type { FindingFragment } from "../generated/graphql.ts";
import { highlighter } from "../markdown/highlight.ts";
import "./diff.css";
import { Finding } from "./finding.tsx";

/** One file's patch, with each finding under its line. A finding on a line that is not shown comes last. */
export function Diff(props: { patch: string; split: boolean; findings: FindingFragment[] }): JSX.Element {
  const patch = createMemo(() => props.patch);
  const findings = createMemo(() => props.findings, [], { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });

  const drawn = createMemo(() => {
    const element = draw(patch(), props.split);

    return {
      element,
      slots: findings().map((finding) => ({ finding, mount: slotFor(element, finding, props.split) })),
    };
  });

  return (
    <>
      {drawn().element}
      <For each={drawn().slots}>
        {({ finding, mount }) => (
          <Portal mount={mount}>
            <Finding finding={finding} />
          </Portal>
        )}
      </For>
    </>
  );
}

function draw(patch: string, split: boolean): HTMLElement {
  const element = document.createElement("div");
  const options = {
    outputFormat: split ? "side-by-side" : "line-by-line",
    wrapLines: true,
    matching: "lines",
    drawFileList: false,
    fileListToggle: false,
    fileContentToggle: false,
    stickyFileHeaders: false,
    synchronisedScroll: false,
    smartSelection: false,
  } as const;

  new Diff2HtmlUI(element, patch, options, highlighter).draw();

  return element;
}

function slotFor(diff: HTMLElement, { side, line }: FindingFragment, split: boolean): HTMLElement {
  const gutters = split
    ? { BEFORE: ".d2h-code-side-linenumber:first-child", AFTER: ".d2h-code-side-linenumber:not(:first-child)" }
    : { BEFORE: ".line-num1", AFTER: ".line-num2" };
  const number = [...diff.querySelectorAll(gutters[side])].find((cell) => Number(cell.textContent) === line);

  const slot = document.createElement("div");
  slot.className = "diff-slot";

  if (number) {
    const row = document.createElement("tr");
    const cell = row.insertCell();
    cell.colSpan = split ? 4 : 2;
    cell.append(slot);
    number.closest("tr")?.after(row);
  } else {
    diff.append(slot);
  }

  return slot;
}
