import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { notice, noticeText } from "../../server/rooms/notice.ts";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

const markdown = new MarkdownIt();

test.for([
  "pkg/__init__.py and _private_",
  "src/**/*.ts or 2 * 3 * 4",
  "[a](https://example.com) and <https://example.com>",
  "~~old~~ &amp; &#35; C:\\dir\\*",
  "a stray ` and *more*",
])("a notice shows %s as it is spelt", (text) => {
  expect(markdown.renderInline(notice(text))).toBe(markdown.utils.escapeHtml(text));
  expect(noticeText(notice(text))).toBe(text);
});

test("a notice leaves code spans and plain names alone", () => {
  const text = "Run `rm \\*.tmp` in ~/my_app & wait";

  expect(notice(text)).toBe(text);
  expect(noticeText(text)).toBe(text);
});

test("General's line about a task keeps its title's marks as text, and its code as code", async () => {
  const workspace = await startWorkspace();
  await (await workspace.addProject()).startTask({ goal: "Export `sum` from __init__.py" });
  const { rooms } = await workspace.query(
    "{ rooms(first: 1) { edges { node { messages { edges { node { body } } } } } } }",
  );

  expect(markdown.renderInline(nodes(nodes(rooms)[0].messages)[0].body)).toBe(
    "<strong>sample</strong> · Task 1 was started: Export <code>sum</code> from __init__.py",
  );
});
