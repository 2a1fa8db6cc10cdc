import { createEffect } from "solid-js";
import { findColours, MAX_PAINTED_CHARS, paint } from "../colours/paint.ts";

/** Colours the fenced code in rendered Markdown, until the calling scope is cleaned up. */
export function colourBlocks(element: HTMLElement): void {
  for (const block of element.querySelectorAll('pre > code[class^="language-"]')) {
    const colours = findColours(block.className.replace("language-", ""), block.textContent);

    createEffect(() => {
      const found = colours();
      if (found) paint(block, found, { offset: 0, from: 0, to: MAX_PAINTED_CHARS });
    });
  }
}
