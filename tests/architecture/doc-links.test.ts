import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);

const matchesIn = (page, pattern) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(pattern)].map(([, text]) => text);

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function leadsSomewhere({ page, link }) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;

  return (
    existsSync(join(ROOT, target)) &&
    (!anchor ||
      matchesIn(target, /^#+ (.+)$/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

test("every link within the manual leads to a file and a heading that exist", () => {
  const links = PAGES.flatMap((page) => matchesIn(page, /\]\((?!\w+:)([^)]+)\)/g).map((link) => ({ page, link })));

  expect(links).not.toEqual([]);
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});
