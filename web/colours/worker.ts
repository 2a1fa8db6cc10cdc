// Finds the colours of code, which for a long file takes longer than a page may stand still.
import { colourNames, type Question } from "./colour-names.ts";
import { highlighter } from "./highlighter.ts";

const colourOfScope = new Map(
  Object.values(colourNames).flatMap((scopes, colour) => scopes.map((scope) => [scope, colour] as const)),
);

/** The highlighter writes nothing but these spans, and text with five characters escaped. */
const piece = /<span class="(?:hljs-)?([^" ]*)[^>]*>|<\/span>|[^<]+/g;

function runsOf(text: string, language: string): Uint32Array {
  if (!highlighter.getLanguage(language)) return new Uint32Array();

  const html = highlighter.highlight(text, { language, ignoreIllegals: true }).value;
  const nested: (number | undefined)[] = [];
  const runs: number[] = [];
  let offset = 0;

  for (const [written, scope] of html.matchAll(piece)) {
    const colour = nested.at(-1);

    if (scope !== undefined) {
      nested.push(colourOfScope.get(scope) ?? colour);
    } else if (written === "</span>") {
      nested.pop();
    } else {
      const start = offset;
      offset += written.replace(/&[^;]+;/g, "&").length;
      if (colour !== undefined) runs.push(start, offset, colour);
    }
  }

  return Uint32Array.from(runs);
}

addEventListener("message", ({ data, ports }: MessageEvent<Question>) =>
  ports[0]?.postMessage(runsOf(data.text, data.language)),
);
