import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const SERVER = join(ROOT, "server");

const diagram =
  /subgraph server(.+?)\n +end/s.exec(readFileSync(join(ROOT, "docs/architecture.md"), "utf8"))?.[1] ?? "";
const order = [...diagram.matchAll(/\["(.+)"\]/g)].flatMap(([, row = ""]) => row.split(" → "));

/** The files at the top of `server/`, and whatever lies outside it, come after every folder. */
function placeOf(path: string): number {
  const index = order.findIndex((folder) => path.startsWith(`${folder}/`));

  return index === -1 ? order.length : index;
}

function importsOf(file: string): string[] {
  const specifiers = readFileSync(join(SERVER, file), "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g);

  return [...specifiers].map(([, specifier = ""]) => join(dirname(file), specifier));
}

test("the architecture's diagram names each of the server's folders once", () => {
  const folders = readdirSync(SERVER, { withFileTypes: true }).filter((entry) => entry.isDirectory());

  expect(order.toSorted()).toEqual(folders.map(({ name }) => name).sort());
});

test("a folder of the server imports only those that come after it in the diagram", () => {
  const files = readdirSync(SERVER, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const imports = files.flatMap((file) => importsOf(file).map((imported) => ({ file, imported })));

  expect(imports).not.toEqual([]);
  expect(imports.filter(({ file, imported }) => placeOf(imported) < placeOf(file))).toEqual([]);
});
