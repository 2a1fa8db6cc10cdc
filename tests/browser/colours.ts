import type { Locator } from "playwright-core";

/** The pieces of code within an element that are painted in one of the highlighter's colours. */
export function coloured(scope: Locator, colour: string): Promise<string[]> {
  return scope.evaluate(
    (element, name) =>
      [...CSS.highlights.get(name)]
        .filter(({ startContainer }) => element.contains(startContainer))
        .map(({ startContainer, startOffset, endOffset }) => startContainer.data.slice(startOffset, endOffset)),
    colour,
  );
}
