import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { oneLine } from "../../cli/terminal/layout.ts";
import { limits } from "../../server/limits.ts";
import { highlighter } from "../../web/colours/highlighter.ts";
import { keepInProportion } from "../../web/markdown/proportion.ts";

const plain = new MarkdownIt();
const bounded = new MarkdownIt().use(keepInProportion);

test("Markdown grows no faster than its text, and an ordinary page is left as it is", () => {
  const references = `[a]: https://example.com/${"x".repeat(10_000)}\n\n${"[a] ".repeat(2500)}`;
  const tables = `${"|a".repeat(60)}\n${"|-".repeat(60)}\n${"a\n".repeat(60)}\n`.repeat(50);
  const ordinary = "| a | b |\n|-|-|\n| 1 |\n\n> - [One][1] ![Two][1]\n\n[1]: https://example.com/a 'Title'";

  for (const text of [references, tables]) expect(bounded.render(text).length).toBeLessThan(25 * text.length);
  expect(bounded.render(`${tables}The end`)).toContain("The end");
  expect(bounded.render(ordinary)).toBe(plain.render(ordinary));
});

test("code that a grammar would take quadratic time over is left uncoloured, and stays text", () => {
  const coloured = (code: string) => highlighter.highlight(`return "<b>";\n${code}`, { language: "csharp" }).value;

  expect(coloured("f(1);\n".repeat(500))).toContain("hljs-keyword");
  for (const code of ["a".repeat(5000), "a\n".repeat(2500), "(".repeat(5000)])
    expect(coloured(code)).toBe(`return &quot;&lt;b&gt;&quot;;\n${code}`);
});

test("a line for a terminal keeps its spaces and loses its breaks", () => {
  const spaces = " ".repeat(limits.maxMessageChars);

  expect(oneLine(`a${spaces}b \r\n\tc`)).toBe(`a${spaces}b c`);
});
